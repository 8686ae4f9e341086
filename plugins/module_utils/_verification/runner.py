"""Finds the distinct environments of a node's users, and runs the test in each as one of its users."""

from __future__ import annotations

import contextlib
import inspect
import json
from dataclasses import dataclass
from functools import partial
from typing import Any

from .._accounts import Account, find_account, read_as, run_as
from .._environments.survey import describe_environment, expand_users
from .._errors import FleetError
from .._files import fingerprint
from .._process import run
from .._slurm import Route, route
from . import checks, supervisor

# Read at once: another user may not open the archive that Ansible sent.
_SOURCE = inspect.getsource(checks) + inspect.getsource(supervisor)
_PATH = "/usr/local/bin:/usr/bin:/bin"
_SECONDS_TO_START = 30


@dataclass(frozen=True)
class Trial:
    """What to run on a node. For ``gpus``, see ``supervisor.supervise``."""

    level: str
    timeout: int
    gpus: list[str] | None
    driver_works: bool = True
    scheduler: dict[str, Any] | None = None  # as in the facts, with the user's ``settings``
    digits: dict[str, str] | None = None

    @property
    def node(self) -> str | None:
        """Whose generation the launcher will choose, where that is not this node's."""
        return self.scheduler["nodes"][0] if self.scheduler else None

    def route(self) -> Route | None:
        """The way that the facts took. They describe the job, so this node's own state follows from the mode."""
        if not self.scheduler:
            return None
        settings = {**(self.scheduler["settings"] or {}), "partition": self.scheduler["partition"]}
        return route(settings, "hidden" if self.scheduler["mode"] == "node" else "absent")


def observe(users: list[dict[str, Any]], trial: Trial) -> list[dict[str, Any]]:
    """One entry for each distinct environment: its description, ``users``, and ``run`` or ``problem``.

    It has neither where the driver is too broken to try.
    """
    named, problems = expand_users(users)
    observed = [{"users": [problem["user"]], "problem": problem} for problem in problems]
    alike: dict[str, dict[str, Any]] = {}
    for user in (user for user in named if user["state"] == "present"):
        try:
            environment = _describe(user["name"], user["env"], trial.node)
        except FleetError as error:
            observed.append({"users": [user["name"]], "env": user["env"], "problem": error.as_result()})
        else:
            kind = fingerprint([environment[key] for key in ("env", "stack", "libraries", "own_packages")])
            alike.setdefault(kind, {**environment, "users": []})["users"].append(user["name"])
    return [*({**environment, **_try(environment, trial)} for environment in alike.values()), *observed]


def _describe(name: str, env: str, node: str | None) -> dict[str, Any]:
    account = find_account(name)
    environment: dict[str, Any] | None = read_as(account, partial(describe_environment, account, env, node))
    if environment is None:
        raise FleetError(f"{name} has no environment {env!r} for this node.", cause="environment_missing")
    if environment["damage"]:
        raise FleetError(f"The environment {env!r} of {name}: {environment['damage']}", cause="environment_damaged")
    return environment


def _try(environment: dict[str, Any], trial: Trial) -> dict[str, Any]:
    if environment["device"] == "gpu" and not trial.driver_works:
        return {}
    try:
        account = find_account(environment["users"][0])
        return {"run": run_as(account, partial(run_test, account, environment, trial))}
    except FleetError as error:
        return {"problem": error.as_result()}


def run_test(account: Account, environment: dict[str, Any], trial: Trial) -> dict[str, Any]:
    """The supervisor's ``records``, the ``gpus`` that it set out to test, and its own ``status`` and ``log``."""
    gpus = trial.gpus if environment["device"] == "gpu" else []
    request = {
        "level": trial.level,
        "timeout": trial.timeout,
        "gpus": gpus,
        "steps": _steps(trial.level, environment["xla"]),
        "digits": trial.digits,
    }
    script = f"{_SOURCE}\nsupervise(examine, json.loads({json.dumps(request)!r}))\n"
    way = trial.route()
    cards = way.settings["gpus"] if way else len(gpus or [])
    processes = 1 if trial.level == "list" else 1 + cards
    finished = (way.run if way else run)(
        [environment["python"], "-B", "-"],
        stdin=script,
        timeout=processes * (trial.timeout + supervisor.SECONDS_TO_DIE) + min(trial.timeout, _SECONDS_TO_START),
        env={"HOME": str(account.home), "USER": account.name, "PATH": _PATH},
    )
    records, other = _read_records(finished.stdout)
    return {
        "gpus": next((record["gpus"] for record in records if record["role"] == "start"), gpus or []),
        "records": [record for record in records if record["role"] != "start"],
        "status": finished.status,
        "log": (other + finished.stderr).strip()[-supervisor.LOG_LIMIT :],
    }


def _steps(level: str, xla: bool) -> list[str]:
    if level == "list":
        return []
    # XLA comes last: the first error ends the test, and ordinary models work without it.
    return ["session", "matmul", "convolution", "throughput"] + ["train"] * (level == "train") + ["xla"] * xla


def _read_records(output: str) -> tuple[list[dict[str, Any]], str]:
    """Parts the supervisor's lines from whatever a job's prolog or a start-up hook printed."""
    records, other = [], []
    for line in output.splitlines(keepends=True):
        if not line.startswith(supervisor.RECORD_PREFIX):
            other.append(line)
            continue
        with contextlib.suppress(ValueError):
            records.append(json.loads(line[len(supervisor.RECORD_PREFIX) :]))
    return records, "".join(other)
