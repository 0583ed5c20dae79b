import json
import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from dominatus_widgets import records
from dominatus_widgets.cli import main
from dominatus_widgets.course.assignments import Assignment, drafting
from dominatus_widgets.course.assignments.ready_weeks import ready_weeks
from dominatus_widgets.course.assignments.wishes import Wish, read_wish
from dominatus_widgets.course.school_roots import school_roots
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.records import assignment_format
from dominatus_widgets.records.bits import deflate, inflate
from dominatus_widgets.records.codetext import unwrap, wrap
from dominatus_widgets.records.files import from_json
from tests.assignments.soundness import faults, faults_on_paper, link_of
from tests.paper.reading import printed, words_on

FIXTURE = Path(__file__).parents[1] / "records" / "fixtures" / "assignment-v1"


def ids(text):
    return [part.id for part in read_wish(text, glossary()).parts]


@pytest.mark.parametrize(
    "text",
    [
        "bene mal dict",
        "\ufeffBENE-; Mal-; Dict.",
        "Week 3 roots\r\n\r\n1. bene = good\r\n2. mal = bad\r\n3. dict/dic = to say",
        "Root\tMeaning\tExample\nbene\tgood\tbenefit\nmal\tbad\tmalice\ndict\tsay\tpredict",
        "Our list,,\nExample,Meaning,Root\nbenefit,good, well,bene\nmalice,bad,mal\nedict,say,dict",
        "• bene (good), mal (bad) and dict (say)",
    ],
)
def test_a_list_is_read_as_teachers_write_it(text):
    assert ids(text) == ["bene", "mal", "dict"]


def test_listed_words_are_all_taught_and_a_passage_gives_its_own_parts():
    words = {"telescope", "microscope", "periscope", "telegraph"}
    week = drafting.week_for(read_wish(", ".join(words), glossary()), glossary())
    assert words <= {word.text for word in (*week.build, *(ask.word for ask in week.decode))}
    passage = "A thermometer shows that the geothermal spring is hot, and a geologist studies it."
    assert {"therm", "geo"} & set(ids(passage))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("bene spekt", "“spekt” is not in the glossary. Did you mean “spect”"),
        ("graf", "Did you mean “graph”"),
        ("dikt", "Did you mean “dict”"),
        ("  ", "Type some word parts"),
        ("x" * 20_001, "too long"),
        (" ".join(part.id for part in school_roots()[:13]), "at most 12"),
    ],
    ids=["unknown", "graf", "dikt", "empty", "long", "many"],
)
def test_a_refusal_names_its_cause(text, said, tmp_path):
    ran = CliRunner().invoke(main, ["assign", text, "--out", str(tmp_path)])
    assert ran.exit_code and said in ran.output


def test_the_ready_weeks_cover_the_school_roots_and_a_sample_of_weeks_is_sound():
    assert len(ready_weeks()) == 30
    assert set(school_roots()) <= {part for week in ready_weeks() for part in week.parts}
    for ready in ready_weeks():
        drafting._check(ready.wish(), glossary())
    rng = random.Random(1)
    chosen = [week.parts for week in rng.sample(ready_weeks(), 2)] + [rng.sample(school_roots(), 5)]
    for parts in chosen:
        made = Assignment("0" * 12, "A week", drafting.week_for(Wish(list(parts)), glossary()))
        assert list(faults(made, parts)) == []


def test_the_command_prints_a_code_and_writes_what_covers_every_part(tmp_path):
    done = CliRunner().invoke(main, ["assign", "bene mal dict", "--out", str(tmp_path / "week")])
    made = records.from_code(done.stdout).content
    assert records.read(tmp_path / "week" / "assignment.json").content == made
    assert len(list(tmp_path.glob("week/*.pdf"))) == 5
    assert list(faults_on_paper(made)) == [] and len(link_of(made)) < 2_000
    refused = CliRunner().invoke(main, ["assign", "spekt", "--out", str(tmp_path / "none")])
    assert refused.exit_code == 1 and not (tmp_path / "none").exists()


def test_the_decoding_sheet_has_a_word_for_every_chosen_part():
    roots = "bene, mal, dict, spect, port, rupt"
    asked = re.findall(r"\d\. (\w+)", words_on(printed("decoding", roots=roots)[0]))
    found = {part.id for word in asked for part in glossary().entries[word].parts}
    assert set(roots.split(", ")) <= found


def test_version_1_opens_with_the_same_questions_whatever_the_glossary_says():
    saved = records.read(FIXTURE.with_suffix(".json"))
    assert records.from_code(FIXTURE.with_suffix(".txt").read_text()) == saved
    later = json.loads(FIXTURE.with_suffix(".json").read_bytes())
    later["content"]["version"] += 1
    with pytest.raises(InputError, match="newer Dominatus"):
        from_json(json.dumps(later).encode())


def test_a_code_that_was_tampered_with_is_refused_or_is_still_an_assignment(drafted):
    whole, rng = unwrap(records.to_code(drafted)), random.Random(0)
    body = assignment_format.pack(drafted.content)
    head, refused = whole[: 1 - len(body)], 0
    for _ in range(150):
        packed = bytearray(inflate(body[1:]))
        packed[rng.randrange(len(packed))] = rng.randrange(256)
        try:
            assert records.from_code(wrap(head + deflate(bytes(packed)))).kind == "assignment"
        except InputError:
            refused += 1
    assert 30 < refused < 150
