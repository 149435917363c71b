"""Checks YAML files against a JSON Schema, as an editor would: validate.py SCHEMA FILE..."""

import json
import re
import sys
from pathlib import Path

import jsonschema
import yaml


class Yaml12(yaml.SafeLoader):
    """Editors read YAML 1.2, in which only true and false are booleans."""

    def construct_flag(self, node: yaml.ScalarNode) -> object:
        return node.value.lower() == "true" if re.fullmatch("(?i)true|false", node.value) else node.value


Yaml12.add_constructor("tag:yaml.org,2002:bool", Yaml12.construct_flag)

schema = json.loads(Path(sys.argv[1]).read_bytes())
jsonschema.Draft7Validator.check_schema(schema)
mistakes = [
    f"{name}: {error.json_path}: {error.message[:200]}"
    for name in sys.argv[2:]
    for error in jsonschema.Draft7Validator(schema).iter_errors(
        json.loads(json.dumps(yaml.load(Path(name).read_bytes(), Yaml12))))
]
sys.exit("\n".join(mistakes) or None)
