"""The /ops routes."""

from core.http.endpoints import routes
from ops.staff.api import audit, economy, games, insights, jobs, packs, player_data, players, pool, reports, webhooks

urlpatterns = routes(pool, jobs, packs, players, games, player_data, economy, reports, webhooks, insights, audit)
