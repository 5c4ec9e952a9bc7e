"""Users, their tokens, identities and password resets, their wallets and their friends."""

import unicodedata
import uuid
from typing import Any, ClassVar, cast

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from accounts import names
from core import scopes
from core.scopes import Scope


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=names.key(username or ""))

    def create_user(self, username: str, password: str | None = None, email: str = "", **fields: Any) -> "User":
        user = User(username=names.clean(username), email=email, **fields)
        skeleton = names.skeleton(user.username)
        if skeleton and not self.filter(skeleton=skeleton).exists():
            user.skeleton = skeleton
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None, email: str = "") -> "User":
        return self.create_user(username, password, email, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    """A player or operator. A guest has a made-up name and no password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(max_length=names.MAX_LENGTH, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    skeleton = models.TextField(null=True, unique=True, editable=False, help_text="Keeps out look-alikes of the name.")
    name_locked = models.BooleanField(
        default=False, db_default=False, help_text="They cannot change their name. A rename by staff sets this."
    )
    email = models.EmailField(blank=True)
    time_zone = models.CharField(max_length=64, default="UTC", db_default="UTC", help_text="When free uses return.")
    is_guest = models.BooleanField(default=False)
    is_staff = models.BooleanField(default=False)
    staff_scopes = models.TextField(null=True, editable=False, help_text="With commas between. Null means all.")
    ranked = models.BooleanField(default=True)
    banned = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_change_stamp = models.BigIntegerField(default=0, editable=False, help_text="Orders the feed of their games.")
    known_origins = models.JSONField(null=True, editable=False, help_text="Where they have signed in; see `origins`.")
    tallied = models.BooleanField(default=False, db_default=False, editable=False, help_text="Counted in the insights.")

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    REQUIRED_FIELDS = ["email"]  # Gives `createsuperuser` its option. It may be empty.

    class Meta:
        indexes = [
            models.Index(Lower("email"), name="user_by_email"),
            models.Index(fields=["created_at"], condition=models.Q(is_guest=True), name="guest_by_age"),
            models.Index(fields=["created_at"], condition=models.Q(tallied=False), name="user_untallied"),
        ]

    def save(self, **options: Any) -> None:
        self.name_key = names.key(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "name_key"]
        super().save(**options)

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and _composed(raw_password))

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(_composed(raw_password))

    @property
    def scopes(self) -> tuple[Scope, ...]:
        return scopes.held(is_staff=self.is_staff, stored=self.staff_scopes)

    @property
    def listed(self) -> bool:
        """Whether staff let this user's results stand on the leaderboards."""
        return self.ranked and not self.banned

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        """Django's admin lets in active users only."""
        return not self.banned


class Token(models.Model):
    """One device's sign-in. Only a hash is stored, so a copy of the database signs nobody in."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    device = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(default=timezone.now)


class Identity(models.Model):
    """A user's account at an OpenID Connect provider."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="identities")
    provider = models.CharField(max_length=40, help_text="Its name in NINEFOLD_OIDC.")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_user_per_identity"),
            models.UniqueConstraint(fields=["user", "provider"], name="one_identity_per_provider"),
        ]


class ResetMail(models.Model):
    """A request for a password reset whose mail has not gone out yet."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    email = models.EmailField()
    language = models.CharField(max_length=10)
    link = models.TextField(blank=True, help_text="The page that takes the token.")
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)


class ResetToken(models.Model):
    """The right to set a user's password once. Only a hash is stored."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="reset_tokens")
    expires_at = models.DateTimeField(db_index=True)


class Receipt(models.Model):
    """That something was done lately. Only `accounts.receipts` reads and writes it."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    token_id = models.UUIDField(null=True)
    expires_at = models.DateTimeField(db_index=True)


class Balance(models.Model):
    """How many of an item a player has. Only `accounts.wallet` changes it."""

    pk = models.CompositePrimaryKey("user_id", "item")
    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="+")
    item = models.CharField(max_length=64)
    amount = models.BigIntegerField(default=0)
    unlimited_until = models.DateTimeField(null=True, help_text="The furthest `until` among the grants that stand.")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(amount__gte=0), name="balance_not_negative")]


class LedgerEntry(models.Model):
    """A grant by staff, a use in a game, or the return of a discarded game's item."""

    class PaidBy(models.TextChoices):
        ITEM = "item"
        FREE = "free"
        UNLIMITED = "unlimited"

    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="ledger")
    item = models.CharField(max_length=64)
    amount = models.BigIntegerField()
    grant_id = models.UUIDField(null=True, unique=True)
    requested = models.BigIntegerField(null=True, help_text="A grant's amount as it was asked for.")
    reason = models.CharField(max_length=200, blank=True)
    game_id = models.UUIDField(null=True)
    move_id = models.UUIDField(null=True, help_text="For a use that is no move, it is made from the use's name.")
    use = models.CharField(
        max_length=10, null=True, help_text="Null for a grant, and for a spend of the first releases."
    )
    paid_by = models.CharField(max_length=10, choices=PaidBy, null=True)
    ruleset = models.CharField(max_length=40, null=True)
    until = models.DateTimeField(null=True, help_text="When an unlimited item ends, or a day's free use returns.")
    source = models.CharField(max_length=200, null=True, help_text="Of an unlimited item, such as a subscription's id.")
    issued_at = models.DateTimeField(null=True, help_text="As the grant named it.")
    stands = models.BooleanField(default=False, db_default=False, help_text="No later grant of its source replaces it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = "wallet entry", "wallet entries"
        indexes = [
            models.Index(fields=["user", "id"], name="ledger_by_user"),
            models.Index(fields=["user", "until"], condition=models.Q(until__isnull=False), name="ledger_by_end"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["game_id", "move_id"], name="one_spend_per_move"),
            models.CheckConstraint(
                condition=models.Q(grant_id__isnull=False, game_id=None, move_id=None)
                | models.Q(grant_id=None, game_id__isnull=False, move_id__isnull=False, amount__range=(-1, 1)),
                name="grant_or_spend",
            ),
        ]

    def __str__(self) -> str:
        if self.grant_id and self.until:
            return f"Unlimited {self.item} until {self.until:%Y-%m-%d %H:%M} UTC"
        return f"{self.amount:+,} {self.item}"

    @property
    def public_id(self) -> uuid.UUID:
        """A move's id is unique only within its game, so a spend's is made from both."""
        return self.grant_id or uuid.uuid5(cast(uuid.UUID, self.game_id), str(self.move_id))


class MergedGuest(models.Model):
    """The account that a guest has become part of, for a grant that arrives after the sign-in."""

    id = models.UUIDField(primary_key=True)
    account = models.ForeignKey(User, models.CASCADE, related_name="merged_guests")


class PlayerData(models.Model):
    """One key of a player's own data. Only `accounts.player_data` changes it."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="data")
    key = models.CharField(max_length=64)
    value = models.TextField(help_text="JSON as text, since PostgreSQL's own type holds no null character.")
    version = models.PositiveBigIntegerField()
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_value_per_key")]


class ActiveDay(models.Model):
    """A day for which the insights have counted a player."""

    pk = models.CompositePrimaryKey("user_id", "date")
    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="active_days")
    date = models.DateField()


class FriendCode(models.Model):
    """A user has one, and after a merge also the guest's."""

    code = models.CharField(max_length=12, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="friend_codes")
    created_at = models.DateTimeField(default=timezone.now)


class Friendship(models.Model):
    """Two friends have two of these, one each."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="friendships")
    friend = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "friend"], name="one_friendship")]


class Block(models.Model):
    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="blocks")
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "blocked"], name="one_block")]


class Report(models.Model):
    """A complaint about a player, for staff to judge."""

    class Reason(models.TextChoices):
        NAME = "name"
        CHEATING = "cheating"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="reports_received", verbose_name="player")
    reporter = models.ForeignKey(User, models.CASCADE, null=True, related_name="reports_made")
    reason = models.CharField(max_length=10, choices=Reason)
    text = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["status", "created_at", "id"], name="report_queue")]

    def __str__(self) -> str:
        return f"Report on {self.user.username}"


def _composed(password: str) -> str:
    return unicodedata.normalize("NFKC", password)  # Keyboards differ in how they spell an "ü".
