"""The admin's charts, as numbers for its templates to draw: the insights, and a game's moves."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone

from games.sudoku.log import Entry
from ops.insights import report
from ops.insights.tally import RETENTION_DAYS

DAYS = 60
"""Enough for a month of retention after 30 days."""
LEFT, WIDTH, BOTTOM, HEIGHT = 50, 320, 150, 140
WAIT = {f"retention_{age}": age for age in RETENTION_DAYS}
"""So many days after its date, a figure is still being counted."""
COLOURS = ("#2b83ba", "#d9730d", "#3a9a5c")
MOVES_TOP, MOVES_WIDTH, MOVES_HEIGHT = 10, 600, 240
TICKS, MOST_MARKS = 4, 2000


def overview() -> dict[str, Any]:
    today = timezone.now().date()
    insights = report.of(today - dt.timedelta(DAYS - 1), today)
    days = insights["days"]
    retention = {name: f"day {age}" for name, age in WAIT.items()}
    return {
        "days": DAYS,
        "charts": [
            _chart("Players", days, {"active": "active", "new": "new"}),
            _chart("Games", days, {"started": "started", "completed": "completed"}),
            _chart("New players who came back", days, retention, is_share=True),
        ],
        "levels": [
            {**level, "median": clock(level["median_seconds"]), "expected": clock(level["expected_seconds"])}
            for level in insights["levels"]
        ],
    }


def _chart(
    title: str, days: Sequence[Mapping[str, Any]], labels: dict[str, str], *, is_share: bool = False
) -> dict[str, Any]:
    most = max((day[name] or 0) * (100 if is_share else 1) for day in days for name in labels)
    top = next(step * 10**power for power in range(20) for step in (2, 4, 6, 8, 10) if step * 10**power >= most)
    top, show = (top / 100, "{:.0%}".format) if is_share else (top, "{:,.0f}".format)
    xs = [round(LEFT + WIDTH * index / (len(days) - 1)) for index in range(len(days))]
    lines = [
        {
            "label": label,
            "colour": colour,
            "points": [
                {
                    "x": x,
                    "y": round(BOTTOM - HEIGHT * day[name] / top),
                    "title": f"{day['date']}, {label}: {show(day[name])}",
                    "is_final": (days[-1]["date"] - day["date"]).days > WAIT.get(name, 0),
                }
                for x, day in zip(xs, days, strict=True)
                if day[name] is not None
            ],
        }
        for (name, label), colour in zip(labels.items(), COLOURS, strict=False)
    ]
    return {
        "title": title,
        "lines": lines,
        "values": [(BOTTOM - HEIGHT * half // 2, show(top * half / 2)) for half in range(3)],
        "dates": [(xs[index], days[index]["date"]) for index in (0, len(days) // 2, -1)],
    }


def moves(entries: Sequence[Entry]) -> str:
    """Each move is a mark, as high as its cell's number. So reading order is a slope, and a burst is a column."""
    shown = [entry for entry in entries if not entry.code][:MOST_MARKS]
    if not shown:
        return "No moves."
    longest = max(TICKS * 1000, *(entry.elapsed_ms for entry in shown))
    last_cell = max(80, *(entry.sent.move.cell or 0 for entry in shown))
    marks = []
    for entry in shown:
        move = entry.sent.move
        about = [
            clock(entry.elapsed_ms // 1000),
            move.joker or move.type,
            move.digit,
            move.cell is not None and f"cell {move.cell}",
        ]
        marks.append(
            {
                "x": LEFT + MOVES_WIDTH * entry.elapsed_ms // longest,
                "y": None if move.cell is None else MOVES_TOP + MOVES_HEIGHT * move.cell // last_cell,
                "is_digit": move.type == "place",
                "title": ", ".join(str(part) for part in about if part),
            }
        )
    context = {
        "marks": marks,
        "times": [
            (LEFT + MOVES_WIDTH * tick // TICKS, clock(longest * tick // TICKS // 1000)) for tick in range(TICKS + 1)
        ],
        "cells": [(MOVES_TOP + MOVES_HEIGHT * tick // TICKS, last_cell * tick // TICKS) for tick in range(TICKS + 1)],
        "is_cut": len(shown) == MOST_MARKS,
    }
    return render_to_string("admin/ninefold/move_chart.html", context)


def clock(seconds: int | None) -> str:
    return "" if seconds is None else f"{seconds // 60}:{seconds % 60:02}"
