"""Each game and each student counts once, by what the files hold and not by their names."""

import json
import random
from dataclasses import replace
from datetime import timedelta
from itertools import combinations, islice
from pathlib import Path

import pytest
from rapidfuzz.distance import OSA

from dominatus_widgets import classroom
from dominatus_widgets.classroom.intake.spellings import one_letter_apart
from dominatus_widgets.live.play.apart import SESSIONS
from dominatus_widgets.records import files
from dominatus_widgets.records.registry import kind_of
from dominatus_widgets.sheets import Upload
from tests.records.games import answers, dominatus_game, dominatus_states, domineering_game, record

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = ("telephone", "inspect", "export", "tractor")
OTHERS = ("biography", "extract", "transport", "photograph")


def game(number=1, players=("Otter", "Heron"), words=WORDS, points=(9, 8, 7, 6)):
    turns = enumerate(zip(words, points, strict=False))
    return "".join(f"{number},{players[at % len(players)]},{w},{p}\n" for at, (w, p) in turns)


def sheet(*games, name="scores.csv"):
    return Upload(name, f"game,player,word,points\n{''.join(games)}".encode())


def winners(*names):
    rows = [f"{at},Otter {at},Heron {at},{name}" for at, name in enumerate(names, 1)]
    return "\n".join(["game,vertical,horizontal,winner", *rows])


@pytest.mark.parametrize("other", [game(players=("Lynx", "Yak")), game(words=OTHERS)])
def test_two_periods_with_one_file_name_both_count(other):
    work = classroom.load(sheet(game()), sheet(other))
    assert (len(work.games), work.repeats, len(work.problems)) == (2, 0, 0)


@pytest.mark.parametrize(
    "slip",
    [
        game(points=(90, 8, 7, 6)),
        game(points=(9, "lots", 7, 6)),
        game(words=("telephone", "inspekt", "export", "tractor")),
        game(players=("Otter", "Herron")),
        game(words=WORDS[:3]),
    ],
)
def test_a_corrected_sheet_replaces_the_first_and_its_problems(slip):
    second = game(2, ("Lynx", "Yak"), OTHERS)
    right = sheet(game(), second, name="fixed.csv")
    work, alone = classroom.load(sheet(slip, second), right), classroom.load(right)
    assert work.turns.equals(alone.turns) and work.aliases == alone.aliases
    assert list(work.problems.cause) == ["Game 1 is corrected in fixed.csv."]


def test_one_corrected_game_leaves_the_rest_of_its_sheet():
    rest = [game(n, (f"Lynx {n}", f"Yak {n}"), OTHERS) for n in (2, 3, 4)]
    work = classroom.load(sheet(game(points=(1, 1, 1, 1)), *rest), sheet(game()))
    assert (len(work.games), work.turns.points.sum(), work.repeats) == (4, 120, 1)


def test_adding_the_first_copy_again_does_not_undo_its_correction():
    first, fixed = sheet(game(points=(1, 1, 1, 1))), sheet(game())
    assert classroom.load(first, fixed, first).turns.points.sum() == 30


@pytest.mark.parametrize(
    ("first", "second", "games"),
    [
        (winners("V", "V"), winners("H", "H"), 4),
        (winners("V", "V", "V"), winners("V"), 3),
        (sheet(game()), sheet(game(7)), 2),
        (sheet(game(), game(2, ("Lynx", "Yak"), OTHERS)), sheet(game()), 2),
    ],
)
def test_where_the_games_cannot_tell_nothing_is_dropped_and_it_says_so(first, second, games):
    work = classroom.load(first, second)
    assert len(work.games) == games and "may be a corrected copy" in work.problems.cause.iloc[-1]


def test_the_class_file_added_back_changes_nothing_in_either_order():
    sources = [record(dominatus_game(1, length="quick"), 1), *FIXTURES.glob("*.csv"), winners("V")]
    work = classroom.load(sources)
    shared, again = Upload("class", work.export()), Upload("again", work.export())
    for order in ([sources, shared], [shared, sources, again]):
        both = classroom.load(order)
        assert both.turns.equals(work.turns) and both.players.equals(work.players)
        assert both.problems.equals(work.problems)
    assert len(classroom.load(shared, again).games) == len(work.games)


def test_games_that_are_only_in_a_class_file_count_for_no_student():
    theirs = classroom.load(record(domineering_game(1)), sheet(game(words=OTHERS)), winners("V"))
    work = classroom.load(Upload("class", theirs.export()), sheet(game()), winners("V"))
    assert len(work.games) == 5 and work.aliases == ["Heron", "Heron 1", "Otter", "Otter 1"]


@pytest.mark.parametrize("typing", ["O’Neil", "o'neil", "O' Neil", "Ｏ'Neil", "O'Ne\u200bil"])
def test_one_alias_in_two_typings_is_one_student(typing):
    paper = sheet(game(players=("O'Neil", "Heron", typing, "Heron")))
    work = classroom.load(paper, record(answers(typing)))
    assert work.aliases == ["Heron", "O'Neil"] and work.problems.empty
    assert list(work.players.score) == [16, 14] and work.missing([typing, "Yak"]) == ["Yak"]
    assert len(work.only(players=typing).turns) == 2


def test_aliases_one_letter_apart_are_pointed_out_and_can_be_merged():
    sources = sheet(game(players=("Otter", "Heron", "Oter", "Heron"))), record(answers("Otter"))
    apart = classroom.load(sources)
    assert apart.similar_aliases == [("Oter", "Otter")] and apart.games.winner[0] == "Heron"
    assert "“Oter” and “Otter” are one letter apart" in apart.problems.cause.iloc[-1]
    merged = classroom.load(sources, merge={"oter": "Otter"})
    assert (merged.aliases, merged.games.winner[0]) == (["Heron", "Otter"], "Otter")
    assert merged.missing("Oter, Otter") == merged.similar_aliases == []
    assert len(classroom.load(Upload("class", merged.export())).aliases) == 2


def test_merges_may_chain_or_go_round():
    work = [record(answers(alias), n) for n, alias in enumerate(("Ant", "Bee", "Cod"))]
    assert classroom.load(work, merge={"Ant": "Bee", "Bee": "Cod"}).aliases == ["Cod"]
    assert len(classroom.load(work, merge={"Ant": "Bee", "Bee": "Ant"}).aliases) == 2


def test_two_who_played_each_other_or_are_numbered_are_two_students():
    rivals = record(domineering_game(1, aliases=("Cat", "Bat")))
    named = ("Otter 1", "Otter 2", "Team A", "Team B")
    work = classroom.load(rivals, [record(answers(a), n) for n, a in enumerate(named, 5)])
    assert work.similar_aliases == []
    forced = classroom.load(rivals, merge={"Bat": "Cat"})
    assert len(classroom.load(Upload("class", forced.export())).aliases) == 2


def test_near_aliases_are_those_that_comparing_every_two_finds():
    rng = random.Random(1)
    aliases = sorted({"".join(rng.choices("abc", k=rng.randint(3, 5))) for _ in range(80)})
    near = [pair for pair in combinations(aliases, 2) if OSA.distance(*pair) == 1]
    assert sorted(one_letter_apart(aliases)) == near != []


def test_an_edited_record_file_is_a_problem_and_a_respaced_one_is_not():
    data = files.to_json(record(answers("Lynx")))
    edited = classroom.load(Upload("a.json", data.replace(b"Lynx", b"Yak")))
    assert edited.answers.empty and "checksum does not match" in edited.problems.cause[0]
    for kept in (record(answers("Héron")), record(dominatus_game(1, length="quick"))):
        data = files.to_json(kept)
        for same in (data.replace(b"\n", b"\r\n"), json.dumps(json.loads(data), indent=4).encode()):
            work = classroom.load(Upload("a.json", same))
            assert work.problems.empty and work.aliases


def test_deleting_a_bad_row_is_a_correction_too():
    work = classroom.load(sheet(game(), "1,Otter,export,lots\n"), sheet(game(), name="fixed.csv"))
    assert list(work.games.file) == ["fixed.csv"] and list(work.problems.row.isna()) == [True]


def with_computers(game, *seats):
    """The game as a live class records it once the computer has taken those seats."""
    session = SESSIONS[kind_of(game)](game)
    session.hand_over(seats)
    return session.game


def test_a_live_game_that_the_computer_finished_counts_once():
    whole = domineering_game(1, 5)
    begun, fork = record(domineering_game(1, 5, moves=4)), record(with_computers(whole, 1), 2)
    for work in (classroom.load(begun, fork), classroom.load(fork, begun)):
        assert (list(work.games.game), work.repeats) == ([fork.id], 1)
        assert list(work.turns.player[:6]) == [*["Otter", "Heron"] * 2, "Otter", "Computer"]
        assert work.missing("Otter, Heron") == [] and len(work.only(players="heron").turns) == 2
    # Each finished a copy of their own, and so each has their moves there.
    both = classroom.load(begun, fork, record(with_computers(whole, 0), 3))
    people = both.turns[~both.turns.computer]
    assert len(both.games) == 2 and sorted(people.turn) == [*range(1, len(whole.moves) + 1)]


def test_other_games_against_the_computer_are_not_taken_for_it():
    begun, fork = record(domineering_game(1, 5, moves=4)), with_computers(domineering_game(1, 5), 1)
    others = [
        replace(record(fork, 2), started=begun.started + timedelta(seconds=1)),
        record(with_computers(domineering_game(2, 5), 1), 3),
        record(with_computers(domineering_game(1, 5, ("Lynx", "Heron")), 1), 4),
    ]
    assert len(classroom.load(begun, others).games) == 4


def test_words_stay_with_those_who_left_one_after_the_other():
    played = islice(dominatus_states(1, 4, plain=True), 40)
    states = [game for game in played if game.phase == "turn"]
    first, second, stayer = (n for n, seat in enumerate(states[0].seats) if not seat.level)
    copies = states[4], with_computers(states[8], first), with_computers(states[12], first, second)
    work = classroom.load(record(game, number) for number, game in enumerate(copies))
    alone = classroom.load(record(states[12]))
    assert len(work.games) == 1 and work.aliases == alone.aliases
    for table in ("turns", "words", "tiles"):
        now, then = (getattr(it, table) for it in (work, alone))
        for seat, until in ((first, 4), (second, 8), (stayer, 12)):
            alias = states[0].seats[seat].alias
            theirs = then.turn[(then.player == alias) & (then.turn <= until)]
            assert list(now.turn[now.player == alias].dropna()) == list(theirs) != []
