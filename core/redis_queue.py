"""Celery's transport for Redis, which outlasts a failover.

A primary that becomes a replica keeps its connections, and refuses their writes. Celery takes that for fatal, so here
it counts as a lost connection: the next one finds the new primary, or waits for it.
"""

from typing import Any

import redis
from kombu.transport import redis as transport
from kombu.transport import virtual
from redis.exceptions import OutOfMemoryError, ReadOnlyError

PASSING_REFUSALS = ("UNBLOCKED", "MISCONF", "NOREPLICAS")


class Connection(redis.Connection):
    def read_response(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().read_response(*args, **kwargs)
        except redis.ResponseError as error:
            if not isinstance(error, ReadOnlyError | OutOfMemoryError) and not str(error).startswith(PASSING_REFUSALS):
                raise
            self.disconnect()  # type: ignore[no-untyped-call]
            raise redis.ConnectionError(f"Redis takes no writes: {error}") from None


class TlsConnection(Connection, redis.SSLConnection):
    pass


class QoS(transport.QoS):
    """Frees a task's prefetch slot even when Redis misses its end, or the worker would take no more tasks.

    Redis then hands that task out again later, as it does after a crash.
    """

    def ack(self, delivery_tag: Any) -> None:
        virtual.QoS.ack(self, delivery_tag)
        super().ack(delivery_tag)

    def reject(self, delivery_tag: Any, requeue: bool = False) -> None:
        virtual.QoS.ack(self, delivery_tag)
        super().reject(delivery_tag, requeue)


class Channel(transport.Channel):
    QoS = QoS
    connection_class, connection_class_ssl = Connection, TlsConnection


class Transport(transport.Transport):
    Channel = Channel
