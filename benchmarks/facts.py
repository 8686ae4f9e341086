"""gpu_facts beside ansible.builtin.setup, on 16 test nodes."""

from __future__ import annotations

from functools import partial

from tests.cluster import Cluster

from .measuring import compare, in_turns, timed

NODE = {"gpus": ["V100"] * 4, "driver": "470.82.01", "toolkits": [{"cuda": "10.0", "cudnn": "7.6.5"}]}


def main() -> None:
    with Cluster.create({"nodes": {f"node{number:02}": NODE for number in range(16)}}) as cluster:
        runs = (
            partial(timed, cluster.playbook, [{"hosts": "all", "gather_facts": False, "tasks": [{module: None}]}])
            for module in ("gpufleet.cluster.gpu_facts", "ansible.builtin.setup")
        )
        compare("gpu_facts on 16 nodes, against setup", *in_turns(*runs, rounds=5), goal=1)


if __name__ == "__main__":
    main()
