#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: bazel_install
short_description: Install Bazel without root
description:
  - Installs it as C(~/.gpufleet/bin/bazel) and C(~/.gpufleet/bin/bazel-VERSION), with a JDK where it needs one.
    Other versions stay. The controller does the downloading, through C(gpufleet_mirrors).
version_added: 0.1.0
author: The gpufleet.cluster maintainers
extends_documentation_fragment:
  - gpufleet.cluster._attributes
attributes:
  check_mode:
    support: full
    details: The files are fetched into the controller's cache, so a wrong version or checksum is refused.
  diff_mode:
    support: full
options:
  version:
    description: A release such as V("6.5.0"), or V(auto) for the one that the newest known TensorFlow is built with.
    type: raw
    default: auto
  source:
    description: V(release), V(bazelisk), V(conda), or V(auto) for V(release) and then V(conda).
    type: str
    default: auto
  sha256:
    description: The hash of upstream's file. By default, the one that is published beside it.
    type: str
"""

EXAMPLES = r"""
- name: Install Bazel from conda-forge
  gpufleet.cluster.bazel_install:
    version: "6.5.0"
    source: conda
"""

RETURN = r"""
path:
  description: The command.
  returned: success
  type: str
folder:
  description: The installation.
  returned: success
  type: str
version:
  description: Its version.
  returned: success
  type: str
source:
  description: Where it came from.
  returned: success
  type: str
"""
