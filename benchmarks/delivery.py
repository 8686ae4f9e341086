"""The controller's memory while it downloads a stack of several GB and sends it to a node without a network."""

import resource
import time

from tests.cluster import Cluster


def main() -> None:
    with Cluster.create({"nodes": {"node": {"gpus": ["A100"], "air_gapped": True}}}) as cluster:
        start = time.perf_counter()
        cluster.playbook("gpufleet.cluster.site", args=["--skip-tags=verify"], timeout=3600).check()
        seconds = time.perf_counter() - start
        # The largest of Ansible's processes and of those that it ran. The node's are no children of this one.
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
        sent = sum(path.stat().st_size for path in (cluster.controller / "cache/files").glob("*/*")) / 1e9
    print(f"sent and installed {sent:.1f} GB in {seconds:.0f} s; the controller's largest process took {peak:.0f} MB")


if __name__ == "__main__":
    main()
