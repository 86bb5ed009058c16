"""Forms: a file arrives byte for byte, wherever the reads of the body end."""

import io

import pytest

from holdem_referee.web.routes import uploads
from tests.audit.samples import phh

FORM = "multipart/form-data; boundary=edge"


def form(*parts):
    start = b"--edge\r\nContent-Disposition: form-data; "
    return b"".join(start + names.encode() + b"\r\n\r\n" + data + b"\r\n" for names, data in parts) + b"--edge--\r\n"


@pytest.mark.parametrize("content", [b"hands", b"", b"a\r", b"a\r\n", b"a\r\n--", b"\r\n--edg\r\n-"])
def test_a_read_may_end_anywhere(client, monkeypatch, content):
    body = form(('name="file"; filename="a"', content), ('name="file"; filename="b"', content))
    splits = [[body[:at], body[at:]] for at in range(1, len(body))]
    for pieces in [*splits, [bytes([byte]) for byte in body]]:
        monkeypatch.setattr(uploads, "body_pieces", lambda limit, pieces=pieces: pieces)
        with client.application.test_request_context(method="POST", data=body, content_type=FORM):
            files, _ = uploads.spool_upload(spool := io.BytesIO(), 1000)
        assert (spool.getvalue(), [file.size for file in files]) == (content * 2, [len(content)] * 2), pieces


@pytest.mark.parametrize(("name", "status"), [('; filename="house.toml"', 422), ("", 422), ('; filename=""', 200)])
def test_an_empty_house_is_refused_unless_a_browser_had_no_file_chosen(client, name, status):
    body = form(('name="file"; filename="a.phh"', phh().encode()), (f'name="house"{name}', b""))
    response = client.post("/v1/audits", data=body, content_type=FORM)
    assert response.status_code == status
    assert status == 200 or response.json["errors"][0]["pointer"] == "/house"
