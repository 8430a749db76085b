"""Which features a stylesheet, script or page uses that one of the oldest browsers lacks.

Features are named as in @mdn/browser-compat-data. Code is read without types, so a member of something
unknown counts only if its name is in camel case, like `.toSorted`, and every feature of that name is too new.
"""

import json
import re
from collections import defaultdict
from html.parser import HTMLParser

from builder.bundle import OLDEST_BROWSERS
from builder.project import NODE_MODULES

BROWSERS = OLDEST_BROWSERS | {
    "chrome_android": OLDEST_BROWSERS["chrome"],
    "safari_ios": OLDEST_BROWSERS["safari"],
    "samsunginternet_android": "23",
}
UNITS = {
    "lh": "lh",
    "rlh": "rlh",
    "cap": "cap",
    "[dls]v[whib]": "viewport_percentage_units_dynamic",
    "cq[whib]": "container_query_length_units",
}


class Compatibility:
    def __init__(self):
        data = json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())
        self.supported = {}
        for part in ("api", "css", "html", "javascript"):
            self._read(part, data[part])
        self._members = self._by_name(r"(?:api|javascript\.builtins(?:\.Intl)?)\.\w+\.(\w+?)(?:_static)?")
        self._functions = self._by_name(r"css\.types\.(?:[\w-]+\.)*([\w-]+)")

    def lacking_in_styles(self, css):
        """What stands inside `@supports` has been asked for first, and does not count."""
        css = re.sub(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}", "", css)
        used = [f"css.at-rules.{name}" for name in re.findall(r"@([\w-]+)", css)]
        for head in re.findall(r"([^{};]*)\{", css):
            if head.startswith("@media"):
                used += [f"css.at-rules.media.{name}" for name in re.findall(r"\(([a-z-]+)", head)]
            else:
                used += [f"css.selectors.{name}" for name in re.findall(r":([a-z][\w-]*)", head)]
        for name, value in re.findall(r"(?<=[{;])([\w-]+):([^{};]*)(?=[;}])", css):
            if f"-webkit-{name}:" not in css:
                used += [f"css.properties.{name}"]
                used += [f"css.properties.{name}.{word}" for word in value.split()]
            used += self._if_all_lack(self._functions, re.findall(r"([\w-]+)\(", value))
            used += [
                f"css.types.length.{kind}" for unit, kind in UNITS.items() if re.search(rf"\d{unit}\b", value)
            ]
        return self._lacking(used)

    def lacking_in_code(self, code):
        used = self._if_all_lack(self._members, re.findall(r"\.([a-z]+[A-Z]\w*)", code))
        used += [f"css.selectors.{name}" for name in re.findall(r":(has(?=\()|[a-z]+-[a-z-]+)", code)]
        for owner, name in re.findall(r"(?:new |window\.|\b(?=[A-Z]\w+\.\w))([A-Z]\w+)(?:\.(\w+))?", code):
            for feature in (f"api.{owner}", f"javascript.builtins.{owner}"):
                used += [feature, f"{feature}.{name}", f"{feature}.{name}_static"]
        return self._lacking(used)

    def lacking_in_page(self, html):
        used = []

        class Tags(HTMLParser):
            def handle_starttag(self, tag, attrs):
                used.append(f"html.elements.{tag}")
                for name, _ in attrs:
                    used.extend([f"html.elements.{tag}.{name}", f"html.global_attributes.{name}"])

        Tags().feed(html)
        return self._lacking(used)

    def _lacking(self, features):
        """A property stands for its values."""
        lacking = {feature for feature in features if not self.supported.get(feature, True)}
        return {feature for feature in lacking if feature.rpartition(".")[0] not in lacking}

    def _if_all_lack(self, index, names):
        kinds = (index[name] for name in names)
        return [
            min(features, key=len)
            for features in kinds
            if features and not any(map(self.supported.get, features))
        ]

    def _by_name(self, pattern):
        index = defaultdict(list)
        for match in filter(None, map(re.compile(pattern).fullmatch, self.supported)):
            index[match[1]].append(match[0])
        return index

    def _read(self, path, node):
        for name, child in node.items():
            if name == "__compat":
                support = child["support"]
                self.supported[path] = all(_has(support.get(name, []), at) for name, at in BROWSERS.items())
            else:
                self._read(f"{path}.{name}", child)


def _has(history, version):
    """Whether a browser of this version has a feature, if only in part, under its own name and unasked."""
    return any(
        _number(entry["version_added"]) <= _number(version) < _number(entry.get("version_removed"))
        and not entry.keys() & {"flags", "prefix", "alternative_name"}
        for entry in (history if isinstance(history, list) else [history])
    )


def _number(version):
    """A feature that never came, or never went, has a version beyond all others."""
    return [int(part) for part in re.findall(r"\d+", version or "")] or [10_000]
