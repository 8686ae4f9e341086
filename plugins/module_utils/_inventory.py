"""Lists a node's stacks and its users' environments."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ._accounts import find_account, login_account, names_others, read_as
from ._environments.survey import expand_users, survey_account
from ._errors import FleetError
from ._sizes import disk_use
from ._store.claims import claims_in
from ._store.cleaning import cleaning_steps
from ._store.layout import Stack, Store


def take_inventory(
    users: Sequence[Mapping[str, Any]],
    store_path: str | None,
    site_store: str | None,
    nodes: Sequence[str],
    *,
    usage: bool,
) -> dict[str, Any]:
    shared = names_others(users, login_account().name)
    store = Store.chosen(store_path, shared=shared)
    stores = [store]
    # Without a claim, the site's cleaning could take a stack from under the user.
    if site_store and not shared and os.access((site := Store.chosen(site_store, shared=True)).claims, os.W_OK):
        stores.append(site)
    locks = {stack: lock for each in dict.fromkeys(stores) for stack in each.stacks() if (lock := stack.lock())}
    expanded, problems = expand_users(users)
    environments, homes = [], {}
    for name in dict.fromkeys(user["name"] for user in expanded):
        try:
            account = find_account(name)
            homes[name] = str(account.home)
            environments += read_as(account, partial(survey_account, account, nodes, [str(s.path) for s in locks]))
        except FleetError as error:
            problems.append({"user": name, **error.as_result()})
    in_use = {environment.get("stack") for environment in environments}
    kept = {
        each["stack_id"] for entry in environments for each in (entry, entry["previous"]) if each and each["generation"]
    }
    return {
        "store": str(store.path),
        "store_named": bool(store_path),
        "shared": shared,
        "nodes": nodes,
        "users": [{**user, "home": homes.get(user["name"])} for user in expanded],
        "problems": problems,
        "environments": environments,
        "stacks": [
            {
                "id": stack.path.name,
                "path": str(stack.path),
                "lock": lock,
                # Looking at every file of every stack would be slow on a network file system.
                "damage": stack.damage() if str(stack.path) in in_use else None,
                **(_usage(stack) if usage else {}),
            }
            for stack, lock in locks.items()
        ],
        "store_upkeep": next(cleaning_steps(store, kept), None) is not None,
        **({"store_bytes": disk_use(store.path)} if usage else {}),
    }


def _usage(stack: Stack) -> dict[str, Any]:
    claims = [claim for claim in claims_in(stack.store) if claim.stack_id == stack.path.name and not claim.released]
    uses = [{"user": claim.user, "generation": str(claim.generation or "")} for claim in claims]
    return {
        "bytes": disk_use(stack.path),
        "used_by": uses if os.access(stack.store.claims, os.R_OK) else None,
    }
