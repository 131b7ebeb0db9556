"""Joining and leaving a night. Each function takes a night and returns the changed one."""

import hashlib
from collections.abc import Container
from dataclasses import replace

from rummy_bot.engine.refusal import Refusal
from rummy_bot.nights.model import Entrant, Night, NightCode, Presence
from rummy_bot.nights.planning import MOST_PLAYERS, require_open
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.seats import Guest


def join(night: Night, _moment: Moment, guest: Guest) -> Night:
    """Sign up, come late or come back. Each gives a seat in the next round."""
    require_open(night)
    known = night.entrant(guest.user_id)
    account_hash = _account_hash(night, guest.user_id)
    if any(each.account_hash == account_hash for each in night.entrants):
        raise Refusal(NightCode.REMOVED_FROM_NIGHT)
    if len(night.rounds) == night.plan.rounds and not (known and night.sitting_of(known)):
        raise Refusal(NightCode.NIGHT_IN_LAST_ROUND)
    if not known:
        _require_room(night)
        arrival = night.entrants[-1].arrival + 1 if night.entrants else 0
        known = Entrant(guest.person_id, guest.user_id, guest.name, guest.language, arrival)
    return night.with_entrant(
        known,
        name=guest.name,
        language=guest.language,
        presence=Presence.IN,
        joined_in=len(night.rounds),
    )


def leave(night: Night, _moment: Moment, user_id: int) -> Night:
    """Take someone out of the coming rounds.

    If they have had a seat, they stay in the standings with their points.
    """
    require_open(night)
    entrant = night.entrant(user_id)
    if entrant is None or entrant.presence is Presence.REMOVED:
        raise Refusal(NightCode.NOT_IN_NIGHT)
    return _without(night, entrant)


def remove(night: Night, _moment: Moment, user_id: int) -> Night:
    """Take someone out of the night and its standings, for as long as the organiser wants."""
    entrant, account_hash = _picked(night, user_id), _account_hash(night, user_id)
    return night.with_entrant(entrant, presence=Presence.REMOVED, account_hash=account_hash)


def readmit(night: Night, _moment: Moment, person_id: int) -> Night:
    """Let a removed person back in.

    If they have deleted their data, they aren't signed up, but may join again.
    """
    require_open(night)
    entrant = next((each for each in night.entrants if each.person_id == person_id), None)
    if entrant is None:
        raise Refusal(NightCode.NOT_AN_ENTRANT)
    if entrant.user_id is None:
        return _without(night, replace(entrant, account_hash=""))
    if entrant.presence is not Presence.REMOVED:
        return night
    _require_room(night)
    return night.with_entrant(
        entrant, presence=Presence.IN, joined_in=len(night.rounds), account_hash=""
    )


def forget(night: Night, _moment: Moment, user_id: int) -> Night:
    """Take the person out and erase their name, and an organiser's title and time zone too."""
    if night.organiser and night.organiser.user_id == user_id:
        night = replace(night, plan=replace(night.plan, name="", zone=""), organiser=None)
    if (entrant := night.entrant(user_id)) is None:
        return night
    nameless = replace(entrant, user_id=None, name="", language="")
    if entrant.presence is Presence.REMOVED:
        return night.with_entrant(nameless)
    return _without(night, nameless)


def hiding(night: Night, user_ids: Container[int]) -> Night:
    """Return the night as it is shown without these people. The result must not be stored."""
    entrants = (
        replace(each, user_id=None, name="", presence=Presence.REMOVED)
        if each.user_id and each.user_id in user_ids
        else each
        for each in night.entrants
    )
    return replace(night, entrants=tuple(entrants))


def _account_hash(night: Night, user_id: int) -> str:
    """Hash a Discord id.

    A league's nights all give the same hash, so that a removal lasts from one to the next.
    """
    salt = night.league.id if night.league else night.id
    return hashlib.sha256(f"{salt} {user_id}".encode()).hexdigest()[:16]


def _require_room(night: Night) -> None:
    if sum(each.presence is not Presence.REMOVED for each in night.entrants) >= MOST_PLAYERS:
        raise Refusal(NightCode.NIGHT_FULL, most=MOST_PLAYERS)


def _picked(night: Night, user_id: int) -> Entrant:
    require_open(night)
    if entrant := night.entrant(user_id):
        return entrant
    raise Refusal(NightCode.NOT_AN_ENTRANT)


def _without(night: Night, entrant: Entrant) -> Night:
    sittings = (sitting for each in night.rounds for sitting in each.sittings)
    if any(entrant.person_id in s.people for s in sittings):
        return night.with_entrant(entrant, presence=Presence.OUT)
    others = (each for each in night.entrants if each.person_id != entrant.person_id)
    return replace(night, entrants=tuple(others))
