from core.http.endpoints import routes
from games.api import calendar, events, games, leaderboards, moves, own_puzzles, packs, rules, techniques, variants

urlpatterns = routes(moves, games, events, own_puzzles, packs, leaderboards, calendar, rules, techniques, variants)
