"""The students' and the teacher's pages for games and questions, joined by the real room."""

import html
import json
import random
import re

import pytest

from dominatus_widgets import records
from dominatus_widgets import widgets as w
from dominatus_widgets.course.stored import Copy
from dominatus_widgets.dominatus.moves import Lay
from dominatus_widgets.dominatus.players import player
from dominatus_widgets.domineering import Game, Position, Setup
from dominatus_widgets.domineering.solver import winning_moves
from dominatus_widgets.live.play import asking
from dominatus_widgets.live.play import player as playing
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.records import Answer, Answers, Record
from dominatus_widgets.records.board_codes import board_code
from dominatus_widgets.widgets.course import lesson as course
from dominatus_widgets.widgets.live_games.ask_room import AskRoom
from dominatus_widgets.widgets.live_games.games import Games
from tests.live.kit import Classroom
from tests.widgets.devices import press

NINTH = Game.replay(Setup(Position.empty(5)), ["c4", "d2", "a2", "d5", "a4", "d4", "b3", "d1"])


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(course, "_current", None)
    return Classroom()


def pages(room, *aliases):
    made = []
    for alias in aliases:
        course._current = None
        lesson = w.start_lesson("class-game")
        made.append(w.ClassGame())
        lesson.act("keeper.found", json.dumps({"found": {}, "whole": True}))
        lesson.act("alias", alias)
        room.seat(lesson.desk)
    return made


def text(panel):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", panel.html)).split())


def buttons(panel):
    return re.findall(r'<button[^>]*data-action="([\w.]+)"(?![^>]*disabled)', panel.html)


def move(page):
    page.shown.act("type", move=str(page.shown.game.position.legal_moves()[0]))


def test_domineering_from_pairing_to_the_standings(room):
    games = Games(room.teacher)
    both = pages(room, "Otter", "<b>Heron")
    assert "Waiting for your teacher" in text(both[0])
    games.act("choose", "rounds=2")
    press(games, "Start a tournament")
    first, second = sorted(both, key=lambda page: page.player.duel.seat)
    second.shown.act("tap", "b2")
    assert f"It is {first.player.link.alias}’s turn." in text(second.shown)
    press(games, "Watch")
    move(first)
    assert "Your turn" in text(second.shown)
    assert games.watch.shown().moves == first.shown.game.moves != ()
    assert "<b>Heron" not in games.watch.html + games.html + first.shown.html
    room.teacher.hide(True)
    assert not re.search("Otter|Heron", games.watch.html + games.html)
    games.watch.act("projector.show")
    press(games, "Next round")
    assert "1 table has not finished" in text(games)
    press(games, "Wait")
    for number in (0, 1):
        while not first.shown.game.winner:
            move(next(page for page in both if not page.shown.refusal()))
        assert sum("You win!" in text(page.shown) for page in both) == 1
        for page in both * (number == 0):
            press(page.shown, "Next game")
    assert "1 of 1 table finished" in text(games)
    press(games, "Next round")
    assert "Round 2 of 2" in text(first.shown)


def test_a_partner_goes_and_the_computer_finishes(room, monkeypatch):
    monkeypatch.setattr(playing, "PATIENCE_SECONDS", 0)
    games, both = Games(room.teacher), pages(room, "Otter", "Heron")
    press(games, "Pair the class")
    first, second = sorted(both, key=lambda page: page.player.duel.seat)
    move(first)
    room.drop(second.player.link)
    assert "away" in text(games)
    press(first.shown, "Finish against the computer")
    while not first.shown.game.winner:
        move(first)
    assert "Computer" in text(games)
    assert games.organizer.games[0][0].game == first.shown.game


@pytest.mark.parametrize(("seats", "mode", "turns"), [(3, "challenge", 12), (2, "practice", 4)])
def test_dominatus_shows_each_only_their_own_rack(room, seats, mode, turns):
    games, rng = Games(room.teacher), random.Random(seats)
    games.organizer._rng = random.Random(1)
    students = pages(room, *("Otter", "Heron", "Lynx")[:seats])
    for choice in ("kind=dominatus", f"seats={seats}", f"mode={mode}"):
        games.act("choose", choice)
    press(games, "Pair the class")
    press(games, "Watch")
    stages = set()
    (watched,) = games.organizer.games[0]
    while not watched.is_over and (turns == 12 or len(watched.game.turns) < turns):
        page = rng.choice(students)
        table, seat = page.shown, page.player.duel.seat
        stages.add(table.stage)
        assert sorted(table.draft.position.rack) == sorted(table.game.racks[seat])
        assert "dm-rack" not in games.watch.html
        assert not {"undo", "settings", "coach.hint"} & set(buttons(table))
        if table.stage == "turn":
            chosen = player("easy").move(table.game, seat, glossary(), rng)
            if isinstance(chosen, Lay) and mode == "challenge" and rng.random() < 0.7:
                swapped = [
                    one._replace(tile=to.tile)
                    for one, to in zip(chosen.tiles, chosen.tiles[::-1], strict=True)
                ]
                placement = table.game.preview(swapped)
                chosen = Lay(
                    tuple(swapped), placement.words[placement.mains[0]].letters, placement.mains[0]
                )
            page.player.move(chosen)
        elif table.stage == "thinking":
            if tiles := table.shown()[0].tiles:
                table.act("tap", str(tiles[0].domino.cell))
                assert table.html.count('class="dm-word-read"') == bool(table.reading)
        else:
            stage = table.html.partition("dm-stage-of-turn")[2].partition("dm-watcher")[0]
            offered = re.findall(r'data-action="(\w+)"(?: data-value="([^"]*)")?', stage)
            table.act(*rng.choice([one for one in offered if one[0] != "point"] or [("hello",)]))
            assert table.tone != "oops" or not table.said
    assert {"turn", "thinking", "define", "choose"} <= stages
    assert ({"challenge", "appeal"} <= stages) == (mode == "challenge")
    assert len({page.shown.game for page in students}) == 1
    assert bool(re.search("wins!|share the win", text(games.watch))) == (turns == 12)


def test_the_heat_map_comes_before_the_answer(room):
    asks, students = AskRoom(room.teacher), pages(room, "Otter", "Heron", "Lynx", "Newt")
    asks.act("pasted", pasted=board_code(NINTH))
    board, (right,) = asks.board, winning_moves(NINTH.position)
    wrong = next(move for move in NINTH.position.legal_moves() if move != right)
    for page, chosen in zip(students, (wrong, right, wrong), strict=False):
        page.shown.act("type", move=str(chosen))
    students[0].shown.act("type", move=str(right))
    cheat = students[3].player.link
    cheat.post("reply", json.dumps({"ask": board.ask.id, "cell": [-1, 10**9]}))
    assert "3 of 4 have chosen" in text(board)
    assert str(right) not in text(board)
    press(board, "Show the votes")
    cheat.post("reply", json.dumps({"ask": board.ask.id, "cell": right.cell}))
    assert asks.poll.votes() == {right: 2, wrong: 1}
    assert "win" not in text(board)
    press(board, "Show the answer")
    assert "Only b1-b2 wins.2 of 3 chose a winning move." in text(board)
    # No student hears another's reply.
    assert not [key for key in students[0].player.link.posts if key[0] == cheat.me]
    press(board, "Finish")
    assert students[0].shown is None
    assert len(asks.widget.children) == 1


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("hello", "code"),
        (board_code(Game.replay(Setup(Position.empty(40)))), "at most 16"),
        (board_code(Game.replay(Setup(Position.empty(2)), ["a1"])), "game is over"),
        (records.to_code(Record.new(Answers("Otter", "one"))), "no Domineering board"),
    ],
    ids=["text", "big", "over", "answers"],
)
def test_a_board_that_cannot_be_asked_is_refused(room, pasted, said):
    asks = AskRoom(room.teacher)
    asks.act("pasted", pasted=pasted)
    assert said in asks.said
    assert asks.poll.ask is None


def test_the_class_plays_the_computer_and_then_goes_back_to_its_games(room):
    games, asks, students = (
        Games(room.teacher),
        AskRoom(room.teacher),
        pages(room, "Otter", "Heron"),
    )
    press(games, "Pair the class")
    table = students[0].shown
    asks.act("versus", board="4")
    press(asks.board, "Show the votes")
    assert "Nobody has chosen" in text(asks.board)
    while not (game := asks.poll.ask.game).is_over:
        voted = game.position.legal_moves()[-1]
        students[0].shown.act("type", move=str(voted))
        press(asks.board, "Show the votes")
        press(asks.board, "Play the favorite")
        assert asks.poll.ask.game.moves[len(game.moves)] == voted
    assert ("The class wins!" in text(asks.board)) == (game.winner == "V")
    press(asks.board, "Finish")
    assert students[0].shown is table


def test_one_rack_for_everyone(room):
    asks, students = AskRoom(room.teacher), pages(room, "Otter", "Heron")
    press(asks, "Deal the rack")
    rack = asks.poll.ask.rack
    pairs = [(a, b) for a in range(7) for b in range(7) if a != b]
    good = next(pair for pair in pairs if asking.words_made(rack, pair))
    bad = next(pair for pair in pairs if not asking.words_made(rack, pair))
    for page, row in (
        (students[0], good),
        (students[0], good),
        (students[1], good),
        (students[1], bad),
    ):
        for slot in row:
            page.shown.act("tile", str(slot))
        press(page.shown, "Check")
    assert "not one of the words" in text(students[1].shown)
    word = asking.words_made(rack, good)[0].word
    assert len(asking.words_to_find(rack)) >= 6
    assert "found by" not in text(asks)
    press(asks, "Show the words")
    assert f"{word} found by 2" in text(asks)
    press(asks, "Show the rest")
    assert all(entry.word in text(asks) for entry in asking.words_to_find(rack))


def test_an_invented_word_is_shown_only_as_it_was_approved(room):
    asks, link = AskRoom(room.teacher), room.join("Otter")
    record = Record.new(Answers("Otter", "one"))

    def invent(*given):
        nonlocal record
        answers = tuple(Answer("coin", item, text, None) for item, text in given)
        record = record.revised(Answers("Otter", "one", record.content.answers + answers))
        link.share([Copy.of(record, "answers/one/", "", "Otter")])

    invent(("a", "hydronaut (hydr + naut): <i>a sailor"), ("b", "geophone (geo + phon): rude"))
    assert not re.search("hydronaut|geophone", text(asks))
    press(asks, "Read and approve")
    press(asks, "Approve")
    press(asks, "Show the approved")
    assert "<i>a sailor" in text(asks)
    assert not re.search("geophone|Otter|<i>", asks.html)
    invent(("a", "hydronaut (hydr + naut): something else"))
    assert "hydronaut" not in text(asks)
