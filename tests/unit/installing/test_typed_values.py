"""Users, packages and variable names as people type them."""

import pytest
from ansible_collections.gpufleet.cluster.plugins.filter.names_other_accounts import names_other_accounts
from ansible_collections.gpufleet.cluster.plugins.module_utils._errors import InputError
from ansible_collections.gpufleet.cluster.plugins.plugin_utils._inputs import version_text
from ansible_collections.gpufleet.cluster.plugins.plugin_utils._requirements import (
    parse_requirements,
    read_requirements,
)
from ansible_collections.gpufleet.cluster.plugins.plugin_utils._users import parse_users
from ansible_collections.gpufleet.cluster.plugins.plugin_utils._variables import near_misses

PACKAGES = ["keras", "pandas[excel,plot]<3,>=2"]


@pytest.mark.parametrize(
    "typed",
    [
        "first.last,me@example.org",
        " first.last, me@example.org, first.last,",
        "['first.last', 'me@example.org']",
        ["first.last ", {"name": "me@example.org"}, "first.last"],
    ],
)
def test_users_read_alike(typed):
    assert parse_users(typed) == parse_users(["first.last", "me@example.org"])
    assert [user["name"] for user in parse_users(typed)] == ["first.last", "me@example.org"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ([{"name": "a", "pakages": []}], "Did you mean 'packages'"),
        ([{"name": "a", "version": 2.1}], r"tensorflow_users\[a\].version is the number 2.1"),
        ([{"name": "a", "env": "../x"}], "'../x'"),
        (["-oProxyCommand"], "no account name"),
        ([False], "Correct or quote"),
        (["a", {"name": "a", "version": "2.15"}], "twice"),
        ([{"name": "a", "group": "b"}], "two entries"),
    ],
)
def test_a_wrong_entry_is_named(typed, message):
    with pytest.raises(InputError, match=message):
        parse_users(typed)


@pytest.mark.parametrize(
    ("users", "root"), [([], False), ("me", False), ([{"env": "x"}], False), ("me,you", True), ("%lab", True)]
)
def test_root_is_needed_only_for_others(users, root):
    assert names_other_accounts(users, "me") is root


@pytest.mark.parametrize(
    "typed",
    [
        "Keras, pandas[excel,plot]>=2,<3",
        ["pandas[plot, excel] >= 2, < 3", "keras", "KERAS"],
        "['keras', 'pandas[excel,plot]>=2,<3']",
        "TensorFlow, tensorflow[and-cuda], keras, pandas[excel,plot]>=2,<3",
    ],
)
def test_packages_read_alike(typed):
    assert parse_requirements(typed, "tensorflow_packages") == PACKAGES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_requirements_file_from_windows(tmp_path, encoding):
    text = "# ours\r\n\r\nkeras  # why\r\npandas[excel,plot]>=2,<3 \\\r\n  --hash=sha256:00\r\n"
    (tmp_path / "r.txt").write_bytes(text.encode(encoding))
    assert read_requirements(str(tmp_path / "r.txt")) == PACKAGES


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tensorflow-gpu", "set tensorflow_version"),
        ("tensorflow==2.15", "set tensorflow_version"),
        ("--index-url https://me:s3cr3t@example.org", "Line 2 of .* holds '--index-url'"),
        ("x @ https://me:s3cr3t@example.org/x.whl", "an option or a URL"),
        ("two words", "needs requirements"),
        ("#" * (2 << 20), "limit of 1 MB"),
    ],
    ids=range(6),
)
def test_a_line_that_cannot_be_locked_is_named(tmp_path, line, message):
    (tmp_path / "r.txt").write_text(f"keras\n{line}\n")
    with pytest.raises(InputError, match=message) as refusal:
        read_requirements(str(tmp_path / "r.txt"))
    assert "s3cr3t" not in str(refusal.value)


@pytest.mark.parametrize("typed", ["12.4", " V12.4 ", "12.4.*", "== 12.4.*", "v 12.4"])
def test_versions_of_drivers_and_cuda_read_alike(typed):
    assert version_text(typed, "source_build_cuda") == "12.4"


@pytest.mark.parametrize(("typed", "meant"), [("On", True), (1, True), (" no ", False), (None, None)])
def test_a_users_switch_reads_as_ansibles_do(typed, meant):
    assert parse_users([{"name": "a", "kernel": typed}])[0]["kernel"] is meant


def test_near_misses_are_warned_of_and_other_roles_left_alone():
    warnings = near_misses(
        ["tensorflow_verison", "tensorflow_user", "Verify_Level", "verify_ssl", "tensorflow_serving_port", "plan"]
    )
    assert [warning.split()[-1] for warning in warnings] == [
        "tensorflow_version?",
        "tensorflow_users?",
        "verify_level?",
    ]
