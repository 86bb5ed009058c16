"""However the work is divided, the report is that of one process."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from holdem_referee.audit import packs, pool, reading, tasks
from holdem_referee.histories import split
from holdem_referee.histories.formats import native
from holdem_referee.histories.registry import REGISTRY
from tests.audit.samples import hand, lines, many_phh, phh, run, stars, write, zipped

pytestmark = pytest.mark.usefixtures("in_empty_folder")

EXAMPLES = Path(__file__).parents[2] / "examples" / "histories"
STARS = "".join(stars(id, minute=id) for id in range(40))
DOCUMENTS = [hand(id=id) for id in range(40)]


@pytest.fixture(autouse=True)
def small_tasks(monkeypatch):
    """On a thread, which starts sooner than a process and shares what a test patches."""

    def start(workers, count):
        workers._pool = workers._pool or ThreadPoolExecutor(1)

    monkeypatch.setattr(tasks, "BYTES_PER_TASK", 1500)
    monkeypatch.setattr(tasks, "LARGEST_WHOLE_FILE", 1500)
    monkeypatch.setattr(tasks, "BYTES_PER_PART", 1500)
    monkeypatch.setattr(pool.Workers, "start", start)


@pytest.fixture
def cut_by_parent(monkeypatch):
    names = []

    def cut_source(source, *rest):
        names.append(source.name)
        return reading.cut_source(source, *rest)

    monkeypatch.setattr(tasks, "cut_source", cut_source)
    return names


def same_report(*paths, report="json", input=None):
    one, two = (run("audit", *paths, "--report", report, "--detail", "all", "-j", n, input=input) for n in (1, 2))
    assert (two.exit_code, two.stdout, two.stderr) == (one.exit_code, one.stdout, one.stderr)
    assert one.stdout
    return one.stdout


@pytest.mark.parametrize("format", REGISTRY.values(), ids=REGISTRY)
@pytest.mark.parametrize("seed", range(3))
def test_a_large_file_of_each_format_even_with_stretches_missing(format, seed):
    data, rng = (EXAMPLES / format.example).read_bytes() * 6, Random(seed)
    for _ in range(3 * seed):
        place = rng.randrange(len(data) // 6, len(data))
        data = data[:place] + data[place + rng.randrange(300) :]
    same_report(write("large", data))


@pytest.mark.parametrize(
    "content",
    [
        STARS,
        STARS.replace("\n", "\r\n").encode("utf-8-sig"),
        (STARS + STARS.replace("Ann", "Zoë Müller")).encode("cp1252"),
        many_phh(40),
        lines(*DOCUMENTS),
    ],
    ids=["text", "CRLF", "a late accent", "PHH", "JSON lines"],
)
def test_the_workers_cut_a_large_file(content, cut_by_parent):
    same_report(write("large", content))
    same_report("large", report="html")
    assert not cut_by_parent


@pytest.mark.parametrize(
    "content",
    [
        STARS.encode("utf-16"),
        zipped({"a": STARS, "note": "Dear diary", "b": many_phh(9)}),
        many_phh(20) + phh(21) + "_note = '''\n" + many_phh(20) + "'''\n" + many_phh(20),
        "[\n" + ",\n".join(map(json.dumps, DOCUMENTS)),
        lines(*DOCUMENTS) + "[\n" + lines(*DOCUMENTS),
        lines(*DOCUMENTS) + "{}\n" * 2000 + lines(*DOCUMENTS),
        STARS + "x" * 300_000 + "\n" + STARS,
    ],
    ids=["UTF-16", "zip", "hands in a string", "open array", "late array", "scraps", "a long hand"],
)
def test_the_parent_cuts_what_cannot_be_cut_in_parts(content, cut_by_parent):
    same_report(write("large", content))
    assert cut_by_parent == ["large"]


@pytest.mark.parametrize("report", ["json", "html", "text"])
def test_files_of_every_kind_keep_their_order_and_their_hashes(report):
    files = {"a": "Dear diary", "b": phh(), "c": STARS, "d": "", "e": zipped({"x": phh(2), "y": "?"}), "f": "?" * 2000}
    for name, content in files.items():
        write(f"logs/{name}", content)
    Path("logs/c-link").symlink_to("gone")
    same_report("logs", "-", write("last", stars()), report=report, input=many_phh(3))


def test_a_conversion_is_the_same():
    write("large", STARS)
    assert run("convert", "large", "-j", 2).stdout == run("convert", "large", "-j", 1).stdout


@pytest.mark.parametrize("content", [phh(), STARS], ids=["small", "large"])
def test_a_worker_that_finds_other_bytes_stops_the_audit(content, monkeypatch):
    other = Path(write("other", content.replace("Ann", "Eve")))
    monkeypatch.setattr(reading, "open_path", lambda path: other.open("rb"))
    result = run("audit", write("a", content), "-j", 2)
    assert (result.exit_code, result.stdout, "changed while it was read" in result.stderr) == (2, "", True)


@pytest.mark.parametrize("most_in_memory", [1, 10**6])
@pytest.mark.parametrize("timed", [True, False])
def test_neighbours_are_compared_wherever_their_rows_lie(most_in_memory, timed, monkeypatch):
    def at_table(id):
        time = {"time": f"2024-03-0{1 + id // 20}T{'00:00' if id >= 20 else '23:59'}:{id:02}"} if timed else {}
        return hand(id=4080 + id, metadata={"table": "Larch", **time})

    documents = [at_table(id) for id in range(40)]
    Random(1).shuffle(documents)
    in_one_task = same_report(write("a", lines(*documents)))
    monkeypatch.setattr(packs, "BYTES_PER_TASK", 1)
    monkeypatch.setattr(packs, "MOST_BYTES_SORTED_IN_MEMORY", most_in_memory)
    assert same_report("a") == in_one_task
    buttons = [one["hands"] for one in json.loads(in_one_task)["across_hands"] if one["kind"] == "button"]
    assert sorted((int(a["id"]), int(b["id"])) for a, b in buttons) == [(id, id + 1) for id in range(4080, 4119)]


def test_ids_that_differ_after_a_nul_are_not_repeats():
    text = lines(*(hand(id=id) for id in ("a\0b", "a\0c", "a\0b")))
    (repeat,) = json.loads(same_report(write("a", text)))["across_hands"]
    assert [place["index"] for place in repeat["hands"]] == [0, 2]


def test_only_the_last_hand_of_each_file_says_so():
    with Path(write("a.zip", zipped({"a": many_phh(3), "b": stars()}))).open("rb") as stream:
        assert [excerpt.is_last for excerpt in split(stream)] == [False, False, True, True]


@pytest.mark.parametrize("zip_them", [False, True])
@pytest.mark.parametrize("before", [1, 40])
def test_a_bug_in_cutting_costs_the_rest_of_that_file_alone(zip_them, before, monkeypatch, client):
    sound = native.cut

    def faulty(scanner):
        for piece in sound(scanner):
            if "Jinx" in piece.text:
                raise KeyError("/a/private/path")
            yield piece

    monkeypatch.setattr(native, "cut", faulty)
    files = {"a": lines(*DOCUMENTS[:before], hand(raiser="Jinx"), hand()), "b": phh()}
    paths = [write("all.zip", zipped(files))] if zip_them else [write(*file) for file in files.items()]
    text = same_report(*paths)
    for report in (json.loads(text), client.post("/v1/audits", data=zipped(files)).json):
        (skipped,) = report["skipped_files"]
        assert (report["summary"]["clean"], skipped["file"], skipped["at_fault"]) == (before + 1, "a", True)
        assert "itself left the rest of this file unchecked (KeyError at " in skipped["error"]
    assert run("audit", *paths, "--baseline", write("baseline.json", text)).exit_code == 1
