from core.http.endpoints import routes
from games.tables.api import actions, invitations, matches, seats, tables

urlpatterns = routes(tables, actions, seats, invitations, matches)
