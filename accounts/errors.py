"""The errors of signing up and in, and of friends."""

from typing_extensions import TypedDict

from core.http.problems import Conflict, Problem

NO_USER = "There is no such user."


class InvalidCredentials(Problem):
    """No account has this name and password."""

    status = 401


class AlreadyRegistered(Conflict):
    """This token belongs to an account already. Register without a token to make another."""


class NameLocked(Conflict):
    """Staff have chosen this player's name, and only they can change it."""


class NotRegistered(Conflict):
    """A guest has no password. Register to get one."""


class InvalidIdToken(Problem):
    """The ID token is not one that this provider has issued for this app, or is no longer valid."""

    status = 401


class ReauthenticationRequired(Problem):
    """This changes how the account is entered. Send `current_password`, or sign in again first."""

    status = 403


class IdentityTaken(Conflict):
    """This identity belongs to another account. Sign in with it instead."""


class LastWayIn(Conflict):
    """This is the account's only way to sign in. Set a password or link another identity first."""


class TooManyFriends(Conflict):
    """One of the two has as many friends as are allowed."""


class TooManyBlocks(Conflict):
    """The player has blocked as many as are allowed. Lift a block."""


class HeldVersion(TypedDict):
    version: int


class DataConflict(Conflict):
    """The key has another `version`, which is 0 if it does not exist. Read it, and write again."""

    code, members = "version_conflict", HeldVersion


class TooManyKeys(Conflict):
    """The player has as many keys as are allowed. Delete one."""
