import json
import random
from pathlib import Path

import pytest

from dominatus_widgets import records
from dominatus_widgets.records import files
from dominatus_widgets.records.record import NewerVersionError, RecordError
from tests.records.games import answers, dominatus_game, domineering_game, record

VERSION_1 = Path(__file__).parent / "fixtures" / "v1"


def fixture(name):
    """A record whose file and code were made once, and must never be made again."""
    from_file = records.read(VERSION_1 / f"{name}.json")
    assert records.from_code((VERSION_1 / f"{name}.txt").read_text(encoding="utf-8")) == from_file
    return from_file


def test_version_1_dominatus():
    kept = fixture("dominatus")
    game = kept.content
    assert (kept.id, kept.revision, kept.started.isoformat()) == (
        "000000000001", 300, "2026-03-02T09:30:00+00:00"
    )  # fmt: skip
    assert game.setup.aliases == ("Brave Otter", "Héron <b>", "=1+1")
    assert (game.scores, game.outcome.ending) == ((242, 349, 169), "length")
    assert {turn.action for turn in game.turns} == {"play", "pass", "exchange", "miss"}
    assert any(placed.tile.blank for placed in game.board.tiles)
    assert any(turn.challenge_points for turn in game.turns)


def test_version_1_dominatus_waiting_for_a_challenge():
    game = fixture("dominatus-unfinished").content
    assert (game.phase, game.scores, game.pending.word) == (
        "challenge",
        (27, 64, 36),
        "lyticomifoe",
    )
    assert ([tile.label for tile in game.racks[game.player]], len(game.bag)) == (
        ["bufy", "macehy", "tynymih", "-popubu", "dapobuc"],
        139,
    )


def test_version_1_domineering():
    small, big = fixture("domineering").content, fixture("domineering-big").content
    assert (small.winner, len(small.moves), str(small.moves[-1])) == ("V", 27, "e3")
    assert (big.winner, len(big.moves), str(big.moves[-1])) == ("V", 46, "j2")
    assert (big.setup.start.to_move, big.setup.horizontal_level) == ("H", "expert")


def test_version_1_answers():
    assert fixture("answers").content.answers[1] == records.Answer(
        "meaning-0", "item-1", "far 1", True, ("tele", "phon"), 1
    )


def test_each_revision_replaces_the_last(tmp_path):
    first = records.Record.new(domineering_game(1, moves=2))
    later = first.revised(first.content.undo())
    assert records.save(first, tmp_path) == records.save(later, tmp_path)
    assert [records.read(path) for path in tmp_path.iterdir()] == [later]
    assert later.revision == first.revision + 1


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    first = record(domineering_game(1, moves=2))
    records.save(first, tmp_path)

    def full_disk(_):
        raise OSError("no space")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        records.save(first.revised(first.content.undo()), tmp_path)
    assert [records.read(path) for path in tmp_path.iterdir()] == [first]


def test_a_file_survives_an_editor():
    kept = record(dominatus_game(1, length="quick"))
    text = json.dumps(json.loads(files.to_json(kept)), indent=4, sort_keys=True)
    assert files.from_json(text.replace("\n", "\r\n").encode("utf-8-sig")) == kept


def test_a_score_that_does_not_follow_from_the_moves_is_refused():
    fields = json.loads(files.to_json(record(dominatus_game(1, length="quick"))))
    fields["content"]["scores"][0] += 50
    with pytest.raises(RecordError, match="do not follow from its moves"):
        files.from_json(json.dumps(fields).encode())


def spoil(fields, rng):
    """Put a wrong value, or none, at a random place in some JSON."""
    key = rng.choice(list(fields) if isinstance(fields, dict) else range(len(fields)))
    if isinstance(fields[key], dict | list) and fields[key] and rng.random() < 0.85:
        spoil(fields[key], rng)
    elif rng.random() < 0.2:
        del fields[key]
    else:
        fields[key] = rng.choice([None, -1, 0, 3, 10**30, "", "?", "a1-z99", [], [[]], {}, True])


def test_any_wrong_field_gives_a_record_or_a_message():
    rng, refused = random.Random(1), 0
    for content in (dominatus_game(1, length="quick"), domineering_game(1), answers()):
        for _ in range(200):
            fields = json.loads(files.to_json(record(content)))
            spoil(fields if rng.random() < 0.2 else fields["content"], rng)
            try:
                read = files.from_json(json.dumps(fields).encode())
            except RecordError:
                refused += 1
            else:
                assert records.from_code(records.to_code(read)) == read
    assert refused > 400


@pytest.mark.parametrize(
    ("data", "error", "message"),
    [
        (b"", RecordError, "damaged"),
        (b'{"a": 1}', RecordError, "not a saved game"),
        (b'{"a":' + b"[" * 100_000, RecordError, "damaged"),
        (b" " * 2_000_001, RecordError, "at most 2 MB"),
        (b'{"format": "dominatus-record", "version": 3}', NewerVersionError, "Update"),
    ],
    ids=["empty", "other", "deep", "big", "newer"],
)
def test_other_files_are_refused(data, error, message):
    with pytest.raises(error, match=message):
        files.from_json(data)


def test_an_id_cannot_name_another_folder():
    with pytest.raises(RecordError, match="hex digits"):
        files.from_json(files.to_json(record(answers())).replace(b"000000000001", b"../../abcdef"))
