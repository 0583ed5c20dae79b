"""A whole game of Dominatus, by touch in Voilà and by mouse in Lab."""

import pytest
from playwright.sync_api import expect

from dominatus_widgets.dominatus import find_plays
from dominatus_widgets.drawing.dominatus import TILE_FILLS, kind_of
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.records import to_code
from tests.browser.fingers import Fingers, along
from tests.browser.harness import CHROMEBOOK
from tests.widgets.games import dealt

# A point of a tile's first cell that is clear of its letters and its edge.
FACE = {"dx": 0.17, "dy": 0.8}
COUNT_SENT = """() => {
  const { send } = WebSocket.prototype;
  window.sent = 0;
  WebSocket.prototype.send = function (data) { window.sent++; send.call(this, data); };
}"""


def in_line(found):
    """Whether a tap for each tile, and one for the first cell, lays this play."""
    (row, col), down = found.tiles[0].domino
    cells = [((row, col + 2 * n), False) for n in range(len(found.tiles))]
    return not down and [p.domino for p in found.tiles] == cells


def take_turn(tab, game):
    plays = (
        f for f in find_plays(game.position, glossary()) if not any(p.tile.blank for p in f.tiles)
    )
    found = next((f for f in plays if in_line(f) and len(f.tiles) < 3), None)
    if found is None:
        tab.press("Pass")
        return tab.press("Yes, pass")
    board, rack = tab.board(), list(game.position.rack)
    if tab.page.get_by_role("button", name="Whole board").count():
        tab.press("Whole board")
    for placed in found.tiles:
        slot = rack.index(placed.tile)
        rack[slot] = None
        tab.hit(board.table.locator(".dm-rack .dm-tile").nth(slot))
        if placed is found.tiles[0]:
            # Once turned, a tile keeps its direction instead of pointing away from a neighbor.
            tab.press("↻ Turn (across)")
            tab.press("↻ Turn (down)")
            board.tap(placed.domino.cell)
    if not tab.lab:
        box = board.table.bounding_box()
        assert box["height"] <= CHROMEBOOK["height"]
    tab.type("Name your word", found.word)
    if len((placement := game.preview(found.tiles)).mains) > 1:
        tab.sees("Tap Play on your main word")
        tab.press(f"Play {placement.words[placement.run_of(found.entries[0])[0]]}", exact=True)
    tab.press("Let it stand")
    for placed in found.tiles:
        board.shows(placed.domino.cell, TILE_FILLS[kind_of(placed.tile)], **FACE)
    tab.sees(f"“{found.word}” for {found.points} point")
    tab.press("Define it")
    tab.press("We agree")


@pytest.mark.parametrize(("lab", "touch"), [(False, True), (True, False)], ids=["voila", "lab"])
def test_a_whole_game_with_a_reload_in_the_middle(visit, server, lab, touch):
    tab = visit("play-dominatus.ipynb", lab=lab, touch=touch)
    tab.press("Saved games")
    tab.type("Paste a save code", to_code(dealt(seed=3, mode="challenge")))
    while not (game := server.saved("dominatus")[-1].content).outcome:
        if len(game.turns) == 5:
            tab.reload()
        assert tab.page.locator(".dm-rack").count() == 0
        tab.press("Show my tiles")
        take_turn(tab, game)
    assert sum(turn.stood for turn in game.turns) >= 6
    assert tab.page.locator(".dm-score").all_inner_texts() == [str(s) for s in game.scores]
    tab.sees("That was the last turn.")
    assert len(server.saved("dominatus")) == 1
    for highlight in ("Best word", "New roots met", "One that got away"):
        tab.sees(highlight)
    assert lab or tab.board().table.bounding_box()["height"] <= CHROMEBOOK["height"]
    left = tab.board().canvas.bounding_box()["x"]
    tab.press("Review the game")
    tab.sees("Turn 1 of 12")
    assert tab.board().canvas.bounding_box()["x"] == left
    tab.press("Close")
    tab.press("Rematch")
    tab.sees("Who goes first?")


def test_the_keyboard_keeps_its_place_while_the_computer_plays(visit):
    tab = visit("play-dominatus.ipynb")
    tab.press("Saved games")
    tab.type("Paste a save code", to_code(dealt(seed=3, levels=(None, "hard"))))
    table = tab.board().table
    first_tile = table.locator(".dm-rack .dm-tile").first
    expect(first_tile).to_be_focused()
    # The button that has the focus leaves the page for as long as the computer thinks.
    table.get_by_role("button", name="Pass").focus()
    tab.key("Enter")
    tab.sees("Heron played")
    expect(first_tile).to_be_focused()
    expect(table.locator("[role=status]", has_text="Otter, your tiles are")).to_be_attached()
    tab.key("Tab")
    expect(table.locator(".dm-rack .dm-tile").nth(1)).to_be_focused()


def test_tiles_are_dragged_with_no_kernel_until_they_are_dropped(visit):
    tab = visit("play-dominatus.ipynb", touch=True)
    tab.press("Saved games")
    tab.type("Paste a save code", to_code(dealt(seed=3, levels=(None, "hard"))))
    page, board = tab.page, tab.board()
    tiles, finger = page.locator(".dm-rack .dm-tile"), Fingers(page)
    names = tiles.locator("b").all_inner_texts()
    window = board.table.locator("[data-board]").get_attribute("data-board")
    page.evaluate(COUNT_SENT)

    def on_rack(slot):
        box = tiles.nth(slot).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(start, end):
        sent = page.evaluate("window.sent")
        finger.trace(along(start, end, 4))
        expect(page.locator(".dm-drag .dm-tile")).to_be_visible()
        assert page.evaluate("window.sent") == sent
        finger.up()
        expect(page.locator(".dm-drag")).to_have_count(0)
        assert page.evaluate("window.sent") > sent

    drag(on_rack(0), on_rack(2))
    assert tiles.locator("b").all_inner_texts() == [*names[1:3], names[0], *names[3:]]
    tiles.nth(2).focus()
    tab.key("Shift+ArrowLeft", "Shift+ArrowLeft")
    assert tiles.locator("b").all_inner_texts() == names

    fill = TILE_FILLS[kind_of(dealt(seed=3).content.position.rack[0])]
    drag(on_rack(0), board.point("k11"))
    board.shows("k11", fill, dx=0.3, dy=0.84)
    drag(board.point("k11"), board.point("j9"))
    board.shows("j9", fill, dx=0.3, dy=0.84)
    drag(board.point("j9"), on_rack(4))
    expect(page.locator(".dm-out")).to_have_count(0)
    assert board.table.locator("[data-board]").get_attribute("data-board") == window
