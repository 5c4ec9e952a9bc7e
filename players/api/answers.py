"""What the /me routes answer."""

import datetime as dt
from uuid import UUID

from typing_extensions import TypedDict

from accounts.models import Token, User
from core.http.rows import show


class Profile(TypedDict):
    """`ranked` is false while staff keep the player off the leaderboards."""

    id: UUID
    username: str
    is_guest: bool
    has_password: bool
    email: str | None
    time_zone: str
    is_staff: bool
    ranked: bool
    created_at: dt.datetime


class Device(TypedDict):
    """One token. `name` is the User-Agent that signed in, and `last_used_at` may lag by an hour."""

    id: UUID
    name: str
    current: bool
    created_at: dt.datetime
    last_used_at: dt.datetime


def profile(user: User) -> Profile:
    return show(Profile, user, has_password=user.has_usable_password(), email=user.email or None)


def device(token: Token, current_id: UUID) -> Device:
    last_used_at = max(token.last_used_at, token.created_at)
    return show(Device, token, name=token.device, current=token.id == current_id, last_used_at=last_used_at)
