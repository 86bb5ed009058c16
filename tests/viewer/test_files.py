"""Several files, a folder and a house file, and what an audit finds across their hands."""

import json

from playwright.sync_api import expect

from tests.audit.samples import zipped
from tests.viewer import hands
from tests.viewer.driver import HISTORIES, cells

NO_STRADDLES = b'profile = "standard"\n\n[rules]\nallow_straddle = false\n'


def encoded(hand):
    return json.dumps(hand).encode()


def test_several_files_are_audited_as_one_with_what_each_player_is_owed(viewer):
    misdirected = {**hands.WALK, "claimed": {"won": {"Bob": 2}}}
    files = {"a.json": encoded({**misdirected, "id": 1}), "b.json": encoded({**misdirected, "id": 2})}
    viewer.choose("Choose files", files | {"c.json": encoded({**hands.WALK, "board": "Zz"})})
    expect(viewer.heading).to_have_text("3 files")
    assert cells(viewer.region("Owed")) == [
        ["Cy", "4 short", " Hand 1 Hand 2"],
        ["Bob", "4 too much", " Hand 1 Hand 2"],
    ]
    viewer.link("Hand 3").click()
    expect(viewer.alert.locator("mark")).to_have_text('"board": "Zz"')


def test_a_folder_is_dropped_with_its_house_file_and_without_its_hidden_files(viewer, tmp_path):
    (tmp_path / "night" / "late").mkdir(parents=True)
    files = {"walk.json": encoded(hands.WALK), "late/straddle.json": encoded(hands.DEAD_BUTTON)}
    for name, content in (files | {"house.toml": NO_STRADDLES, ".DS_Store": b"\0\1"}).items():
        (tmp_path / "night" / name).write_bytes(content)
    devtools = viewer.page.context.new_cdp_session(viewer.page)
    dragged = {"items": [], "files": [str(tmp_path / "night")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 20, "y": 200, "data": dragged})
    expect(viewer.page.locator(".page-head p")).to_have_text("2 hands, read from 2 files")
    expect(viewer.button("Illegal")).to_have_text("Illegal1")
    expect(viewer.page.get_by_role("note")).to_contain_text("the house file house.toml")
    viewer.button("Remove the house file").click()
    expect(viewer.button("Illegal")).to_have_text("Illegal0")


def test_a_house_file_rules_a_pasted_hand_and_its_faults_are_named(visit):
    viewer = visit(refusals=[422])
    viewer.choose("House file", {"club.toml": b'profil = "online"'})
    expect(viewer.button("Remove the house file club.toml")).to_be_visible()
    viewer.submit(hands.DEAD_BUTTON)
    expect(viewer.alert).to_contain_text("profil")
    viewer.button("Remove the house file").click()
    viewer.choose("House file", {"club.toml": NO_STRADDLES.decode().replace("\n", "\r\n").encode("utf-16")})
    expect(viewer.button("Remove the house file club.toml")).to_be_visible()
    viewer.button("Judge").click()
    expect(viewer.region("Violation")).to_contain_text("straddle.allowed")
    assert json.loads(viewer.copy("JSON"))["rules"]["allow_straddle"] is False


def test_what_a_reader_assumed_is_shown_for_the_files_and_for_a_hand(viewer, client):
    reports = {
        path: client.post("/v1/audits?detail=all", data=path.read_bytes()).json for path in sorted(HISTORIES.iterdir())
    }
    path, report = next(
        (path, report) for path, report in reports.items() if report["habits"] and len(report["hands"]) > 1
    )
    number, hand = next((number, hand) for number, hand in enumerate(report["hands"], 1) if hand["habits"])
    habit = hand["habits"][0]
    viewer.upload(path.name, path.read_bytes())
    assumed = viewer.region("What the reader assumed")
    expect(assumed).to_contain_text(f"In {report['summary']['habits'][habit]} hand")
    viewer.page.goto(f"{viewer.home}#hands/{number}")
    expect(viewer.region("Replay")).to_be_visible()
    expect(assumed).to_contain_text(report["habits"][habit].replace("`", ""))


def test_a_house_file_is_known_by_its_content_under_any_name_and_in_a_zip(viewer):
    viewer.upload(
        "night.zip", zipped({"club/terms.txt": NO_STRADDLES.decode(), "a.json": json.dumps(hands.DEAD_BUTTON)})
    )
    expect(viewer.region("Violation")).to_contain_text("straddle.allowed")
    expect(viewer.page.get_by_role("note")).to_contain_text("the house file terms.txt")
    viewer.link("Edit or replace").click()
    viewer.choose("Choose files", {"a": NO_STRADDLES, "b": b"chip = 1", "c": b"chip = 2", "d": encoded(hands.WALK)})
    expect(viewer.page.get_by_role("note")).to_contain_text("the house file a,")
    viewer.link("Edit or replace").click()
    viewer.choose("Choose files", {"b": b"chip = 1", "c": b"chip = 2", "d": encoded(hands.WALK)})
    expect(viewer.alert).to_contain_text("b and c are each a house file")


def test_every_mistake_in_a_house_file_is_marked_on_its_line(visit):
    def check():
        expect(viewer.alert.locator("mark")).to_have_text(["profile = online", "capp = 3", "percent = 5%"])
        expect(viewer.alert.locator("li > p")).to_contain_text(["Line 1", "Line 4Rake 1, capp", "Line 6"])

    viewer = visit(refusals=[422])
    faulty = b"profile = online\n[[rake]]\npercent = 5\ncapp = 3\n[[rake]]\npercent = 5%\n"
    viewer.choose("House file", {"terms.txt": faulty})
    check()
    viewer.button("Remove the house file").click()
    expect(viewer.alert).to_have_count(0)
    viewer.upload("night.zip", zipped({"terms.txt": faulty.decode(), "a.json": json.dumps(hands.WALK)}))
    check()
    viewer.button("Remove the house file").click()
    viewer.upload("a.json", encoded(hands.WALK))
    viewer.wait_for_result()
    viewer.choose("House file", {"terms.txt": faulty})
    check()


def test_several_unreadable_files_each_give_their_cause(visit):
    viewer = visit(refusals=[422])
    packed = zipped({f"{number}.txt": "Buy milk." for number in range(4)})
    viewer.choose(
        "Choose files", {"a.txt": b"", "b.pdf": b"%PDF", "c.txt": b"Unibet\nGame #1: Table 2", "d.zip": packed}
    )
    causes = ["a.txt: The file is empty", "b.pdf: The file is not text", "from Unibet", "d.zip/3.txt: The file is text"]
    expect(viewer.alert.get_by_role("listitem")).to_contain_text(causes)


def test_a_hand_that_the_house_file_makes_unreadable_names_that_file(viewer):
    viewer.choose("Choose files", {"terms": b"chip = 5", "a.jsonl": hands.lines([hands.WALK] * 2).encode()})
    viewer.link("Hand 1").click()
    expect(viewer.alert).to_contain_text("unreadable")
    viewer.button("Use its own").click()
    expect(viewer.region("Verdict")).to_contain_text("Cy wins 2")
