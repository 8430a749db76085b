"""The workflow that publishes the site. Only GitHub can run it, so these tests read it."""

import re

from builder.project import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")


def test_the_pages_actions_are_no_older_than_these():
    used = dict(re.findall(r"actions/([\w-]+)@v(\d+)", WORKFLOW))
    for action, least in {"configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5}.items():
        assert int(used[action]) >= least


def test_only_the_job_that_publishes_may_write():
    before, publish = WORKFLOW.split("\n  publish:\n")
    assert re.findall(r"([\w-]+): write", before) == []
    assert re.findall(r"([\w-]+): write", publish) == ["pages", "id-token"]


def test_whole_runs_of_a_branch_take_turns():
    [(indent, group)] = re.findall(r"^( *)concurrency:\s+(.*)", WORKFLOW, re.MULTILINE)
    assert indent == "", "A queue for one job lets the push whose check ends last be published last."
    assert group == "group: ${{ github.workflow }}-${{ github.ref }}"
