"""A real Ray cluster of two nodes with one core each, on the loopback address, in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0", "RAY_AUTH_MODE": "disabled"}


@dataclass
class TwoNodes:
    address: str
    folder: Path
    process: subprocess.Popen

    def kill_second_node(self):
        print("kill", file=self.process.stdin, flush=True)
        assert self.process.stdout.readline().strip() == "killed"


@contextmanager
def two_nodes():
    """Ray reads some settings as it is imported, so nothing may import it before."""
    constants = sys.modules.get("ray._private.ray_constants")
    assert not (constants and constants.ENABLE_RAY_CLUSTER), "Ray was imported before it was held to the loopback"
    # Not pytest's folder: the path of a socket must be short.
    with TemporaryDirectory(prefix="ray") as folder, patch.dict(os.environ, LOOPBACK_ONLY | {"RAY_TMPDIR": folder}):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, __file__], cwd=folder, **pipes) as process:
            address = process.stdout.readline().strip()
            assert address.startswith("127.0.0.1:"), "the cluster did not start"
            yield TwoNodes(address, Path(folder), process)


def serve():
    """Until its input ends."""
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    # Even with the dashboard and the statistics off, this process would ask the clouds' metadata addresses where it is.
    assert callable(Node.start_api_server)
    Node.start_api_server = lambda *arguments, **named: None
    os.environ.update(RAY_worker_niceness="0")  # By default they yield to all else, and a busy machine starves them.
    cluster, nodes = Cluster(enable_token_auth=False), []
    try:
        for name in ("first", "second"):
            Path(name).mkdir()
            # So that neither has the other's rendered speech, nor the driver's.
            os.environ |= {"NODE": name, "UPTAKE_CACHE": str(Path(name).absolute()), "TMPDIR": str(Path.cwd())}
            own = {"node_ip_address": "127.0.0.1", "include_dashboard": False, "no_monitor": True}
            nodes.append(cluster.add_node(**own, include_log_monitor=False, dashboard_agent_listen_port=0))
        print(cluster.address, flush=True)
        for _ in sys.stdin:
            cluster.remove_node(nodes.pop(), allow_graceful=False)
            print("killed", flush=True)
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    serve()
