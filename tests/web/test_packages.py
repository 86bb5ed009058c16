"""The package, installed in a new environment that has the locked runtime packages and no other."""

import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import requests
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from tests.support.load import HAND
from tests.support.server import referee

ROOT = Path(__file__).parents[2]


def build(kind, source, folder):
    builder = {"wheel": WheelBuilder, "sdist": SdistBuilder}[kind](str(source))
    [built] = builder.build(directory=str(folder), versions=["standard"])
    return Path(built)


def unpacked_sdist(folder):
    with tarfile.open(build("sdist", ROOT, folder / "sdist")) as archive:
        archive.extractall(folder / "source", filter="data")
    [source] = (folder / "source").iterdir()
    return source


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in files}


def new_environment(folder):
    """The runtime packages are linked from this environment, which needs no network and takes no time."""
    venv.create(folder, symlinks=True)
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for line in (ROOT / "requirements" / "runtime.txt").read_text().splitlines():
        package = distribution(line.partition("==")[0])
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site_packages / name).exists():  # Two packages may share a namespace.
                (site_packages / name).symlink_to(package.locate_file(name))
    return folder / "bin"


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {member.filename: member.CRC for member in archive.infolist()}


def test_an_installed_package_serves_the_api_the_pages_and_the_features(tmp_path, client):
    wheel = build("wheel", unpacked_sdist(tmp_path), tmp_path / "from sdist")
    assert contents(wheel) == contents(build("wheel", ROOT, tmp_path / "from checkout"))
    assert files_in(ROOT / "service") <= contents(wheel).keys()
    programs = new_environment(tmp_path / "env")
    install = ["install", "--quiet", "--no-index", "--no-compile", "--disable-pip-version-check", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--python", programs / "python", *install], check=True)

    with referee(workers=1, command=[programs / "holdem-referee"], env={"PYTHONPATH": ""}) as server:
        assert requests.post(f"{server.url}/v1/adjudications", HAND).json()["winners"] == ["Ann"]
        assert requests.get(f"{server.url}/v1/rules/raise.minimum").json()["scenarios"]
        for path in ("/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json", "/v1/rules"):
            response = requests.get(server.url + path)
            assert (response.status_code, response.content) == (200, client.get(path).data), path
