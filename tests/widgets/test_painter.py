import random

import ipycanvas

from dominatus_widgets.domineering import Game, Position, Setup
from dominatus_widgets.drawing.domineering import board_shapes
from dominatus_widgets.drawing.domineering_marks import badges
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Bounds, Circle, Rect, Text, bounds
from dominatus_widgets.widgets.base.painter import Painter, on_top, patches, repair
from tests.widgets.devices import Device, Tab


def any_shape(rng):
    x, y, size = rng.uniform(0, 300), rng.uniform(0, 300), rng.uniform(1, 40)
    return rng.choice(
        [Rect(x, y, size, 9, "red"), Circle(x, y, size, "blue"), Text(x, y, "ab", size, "red")]
    )


def test_patches_hold_every_change_and_never_overlap():
    rng = random.Random(1)
    for _ in range(200):
        old = [any_shape(rng) for _ in range(20)]
        new = [shape if rng.random() < 0.8 else any_shape(rng) for shape in old]
        boxes = patches(tuple(old), tuple(new))
        for shape in set(old) ^ set(new):
            assert any(box.joined(bounds(shape)) == box for box in boxes)
        assert not any(a.meets(b) for a in boxes for b in boxes if a is not b)


def test_shapes_that_only_change_places_repaint_everything():
    under, over = Rect(0, 0, 9, 9, "red"), Rect(0, 0, 9, 9, "blue")
    assert patches((under, over), (over, under)) is None
    assert patches((under, over), (under, over)) == []


def test_a_repair_redraws_all_that_it_wipes():
    rng = random.Random(2)
    for _ in range(200):
        old = [any_shape(rng) for _ in range(20)]
        new = [any_shape(rng), *(shape for shape in old if rng.random() < 0.8)]
        changed = patches(tuple(old), tuple(new))
        shapes = repair(changed, new)
        assert shapes == [shape for shape in new if any(map(bounds(shape).meets, changed))]


def test_a_see_through_box_hides_nothing():
    paper, tint = Rect(0, 0, 99, 99, "#fffdf8"), Rect(0, 0, 50, 50, "#1c54b238")
    assert repair([Bounds(9, 9, 20, 20)], [tint, paper, tint]) == [paper, tint]


def test_only_new_shapes_that_lie_on_top_are_drawn_without_wiping():
    old, near, far = (Rect(x, 0, 9, 9, "red") for x in (0, 5, 50))
    assert on_top([old], [old, near]) == [near]
    assert on_top([old], [far, old]) == [far]
    assert on_top([old], [near, old]) == []
    assert on_top([old], [near, far]) == []


def test_a_move_and_a_mark_on_every_reply_take_few_bytes(monkeypatch):
    """The messages that carry them, and the panel, take about 8 of a move's 50 KB."""
    sent = []
    manager = ipycanvas.canvas._CANVAS_MANAGER
    monkeypatch.setattr(manager, "send", lambda _, buffers: sent.extend(map(bytes, buffers)))
    painter, frame = Painter(620, 620), Frame(12, 12, 620, 620)
    game, rng = Game.replay(Setup(Position.empty(12))), random.Random(1)
    while moves := game.position.legal_moves():
        board = board_shapes(frame, game.setup.start, game.moves)
        marks = badges(frame, {move: rng.choice(["wins", "loses"]) for move in moves})
        sent.clear()
        for shapes in board, board + marks:
            painter.paint(frame.picture(shapes))
        assert 0 < sum(map(len, sent)) < 40_000
        game = game.play(rng.choice(moves))


def test_a_move_is_painted_before_it_is_saved():
    tab, order = Tab(Device()), []
    tab.table.act("hello")
    tab.table._painter._send = lambda *_: order.append(len(tab.desk.shelf.copies()))
    tab.play("b2")
    assert order == [0] and len(tab.desk.shelf.copies()) == 1
