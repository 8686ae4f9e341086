"""From a refusal to an import: site.yml builds 1.14 for a node with CentOS 7's glibc, with conda-forge's tools."""

import json
import subprocess

import pytest

from tests import miniature
from tests.stand_ins import PYTHON, changes

pytestmark = pytest.mark.slow
# Since 2.38 git wants to be told that a submodule may be a local folder.
GIT = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "protocol.file.allow", "GIT_CONFIG_VALUE_0": "always"}


def git(folder, command):
    settings = "-c user.name=test -c user.email=test@localhost -c protocol.file.allow=always"
    return subprocess.run(f"git {settings} {command}", shell=True, cwd=folder, check=True, capture_output=True).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository whose targets are in a submodule, and a patch."""
    folder = tmp_path_factory.mktemp("source")
    tree = miniature.make_tree(folder / "tree", "1.14.0", "script", "0.26.1")
    inner = (tree / miniature.PIP_PACKAGE).rename(folder / "inner")
    for command in ("init", "add .", "commit -m all"):
        git(inner, command)
    for command in ("init", f"submodule add {inner} {miniature.PIP_PACKAGE}", "add .", "commit -m all", "tag v1.14.0"):
        git(tree, command)
    (inner / "native.cc").write_text((inner / "native.cc").read_text().replace("unpatched", "patched"))
    prefixes = " ".join(f"--{end}-prefix={side}/{miniature.PIP_PACKAGE}/" for end, side in (("src", "a"), ("dst", "b")))
    (folder / "site.patch").write_bytes(git(inner, f"diff {prefixes}"))
    return {"source_build_source": tree.as_uri(), "source_build_patches": str(folder / "site.patch")}


def test_site_goes_on_to_build_what_it_would_refuse(make_cluster, mirror, cache, source):
    cluster = make_cluster({"defaults": {"air_gapped": True}, "nodes": {"old": {"glibc": "2.17"}, "builder": {}}})
    cluster.ssh("builder", "mkdir /var/tmp/archives").check()
    cluster.path("builder", f"/var/tmp/archives/{miniature.ARCHIVE}").write_bytes(miniature.dependency())
    variables = {
        **source,
        "gpufleet_hosts": "old",
        "gpufleet_mirrors": {"bazel": mirror.url},
        "tensorflow_version": "1.14",
        "tensorflow_python": "3.7",  # upstream's wheel for it needs glibc 2.23
        "tensorflow_delivery": "controller",
        "source_build_host": "builder",
        "source_build_archives": "/var/tmp/archives",
        "source_build_disk_gb": 1,
    }

    def site(*args, **more):
        return cluster.playbook("site.yml", {**variables, **more}, ["--skip-tags=verify", *args], cache=cache, env=GIT)

    refused = site()
    assert refused.returncode != 0
    assert "gpufleet.cluster.build -e tensorflow_version=1.14.0" in " ".join(refused.output.split())

    assert "action: build from source" in site("--check", tensorflow_build_from_source=True).check().output
    assert not list(cache.glob("wheels/*/*.whl"))

    site(tensorflow_build_from_source=True).check()
    shown = cluster.ssh(
        "old", f"env -i {PYTHON} -c 'import tensorflow as t; print(t.__version__, t.greeting, t.built)'"
    )
    assert shown.check().stdout.split() == ["1.14.0", "hello", "patched", "sse4.2"]
    assert json.loads((cluster.controller / "reports/report.json").read_text())["nodes"]["old"]["causes"] == []

    (wheel,) = cache.glob("wheels/*/*.whl")
    native = subprocess.run(["unzip", "-p", wheel, "*/native.so"], capture_output=True, check=True).stdout
    (cache / "native.so").write_bytes(native)
    links = subprocess.run(["readelf", "--dynamic", cache / "native.so"], capture_output=True, text=True).stdout
    assert "libc.so.6" in links
    assert "/var/tmp" not in links
    assert not (cluster.home("builder") / ".cache").exists()
    assert not (cluster.home("builder") / ".gpufleet").exists()

    assert changes(site(tensorflow_build_from_source=True)) == 0
