from core.http.endpoints import routes
from players.api import auth, data, friends, identities, me, reports, wallet

urlpatterns = routes(auth, identities, me, friends, wallet, data, reports)
