"""The controller's work for one node, in a small and a large fleet with nothing to do.

The large fleet has eight names for each test node. The packages are tiny stand-ins.
"""

from __future__ import annotations

import json
import resource
import tempfile
from functools import partial
from pathlib import Path

import yaml

from tests.cluster import Cluster
from tests.index_server import IndexServer
from tests.stand_ins import Site, fill_index

from .measuring import compare, in_turns

NODE = {"gpus": ["A100"], "login": "admin", "users": ["alice", "bob"], "opt": "site"}
NODES, NAMES_FOR_EACH = 16, 8


def add_names(cluster: Cluster) -> Path:
    hosts = yaml.safe_load(cluster.inventory.read_text())["all"]["hosts"]
    more = {
        f"{host}-{number}": {**variables, "ansible_host": host}
        for number in range(1, NAMES_FOR_EACH)
        for host, variables in hosts.items()
    }
    inventory = cluster.controller / "more.json"
    inventory.write_text(json.dumps({"all": {"hosts": more}}))
    return inventory


def cost_for_each(site: Site, nodes: int, *args: str) -> float:
    """Processor seconds of Ansible and its SSH clients. The nodes' processes are no children of this one."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    site.run(*args, tensorflow_users=NODE["users"]).check()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / nodes


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        IndexServer(fill_index(Path(folder))) as index,
        Cluster.create({"nodes": {f"node{number:02}": NODE for number in range(NODES)}}) as cluster,
    ):
        site, many = Site(cluster, index), NODES * NAMES_FOR_EACH
        site.run(tensorflow_users=NODE["users"]).check()
        large = partial(cost_for_each, site, many, f"--inventory={add_names(cluster)}")
        figures = in_turns(large, partial(cost_for_each, site, NODES), rounds=1, warm_up=False)
    compare(f"the controller's processor time for each of {many} nodes, against {NODES}", *figures, goal=1.1)


if __name__ == "__main__":
    main()
