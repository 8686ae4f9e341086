# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Reads the users as typed, and keeps the locks that the node returns on the controller."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ansible.module_utils.parsing.convert_bool import boolean

from ..module_utils._sizes import readable_size
from ..plugin_utils._action import FleetAction
from ..plugin_utils._locks.stack_locks import adopt, is_sound
from ..plugin_utils._table import render_table
from ..plugin_utils._users import parse_users


class ActionModule(FleetAction):
    _supports_check_mode = True

    def act(self, args: dict[str, Any]) -> dict[str, Any]:
        self.look_for_slips()
        scheduler = self.task_vars.get("ansible_facts", {}).get("gpu", {}).get("scheduler") or {}
        nodes = (
            {"nodes": list(scheduler["nodes"])} if scheduler.get("mode") == "login" and scheduler.get("nodes") else {}
        )
        info = self.call("tensorflow_info", **{**nodes, **args, "users": parse_users(args.get("users"))})
        recipes = {}
        for stack in info["stacks"]:
            if is_sound(lock := stack.pop("lock")):
                adopt(lock)
                recipes[stack["path"]] = lock["recipe"]
        if boolean(args.get("plans", True)):
            info["installed"] = [
                {**{key: entry[key] for key in ("user", "env", "python", "stack", "own_packages")}, "plan": plan}
                for entry in info["environments"]
                if entry["generation"] and (plan := recipes.get(entry["stack"], entry["plan"]))
            ]
        if "store_bytes" in info:
            self.say(f"{info['store']} holds {readable_size(info['store_bytes'])}\n{_usage_table(info)}")
        return info


def _usage_table(info: Mapping[str, Any]) -> str:
    def users(uses: list[dict[str, Any]] | None) -> str:
        if uses is None:
            return "only root can tell: set tensorflow_users"
        return ", ".join(sorted({str(use["user"]) for use in uses}))

    rows = [[stack["path"], readable_size(stack["bytes"]), users(stack["used_by"])] for stack in info["stacks"]]
    return render_table(["STACK", "SIZE", "USED BY"], rows)
