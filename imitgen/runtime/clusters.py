"""A cluster's file, as in tpu_configs/: what the job runs on."""

from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from imitgen.errors import InputError


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Axes(_Strict):
    data: int = Field(ge=1)
    chains: int = Field(1, ge=1)


class Cluster(_Strict):
    """`devices` are those of one host. The hosts of a `cpu` cluster are processes on this machine."""

    format: Literal[1]
    platform: Literal["cpu", "gpu", "tpu"]
    hosts: int = Field(1, ge=1, le=4096)
    devices: int = Field(1, ge=1, le=64)
    mesh: Axes
    checkpoint_seconds: float = Field(60, ge=0)
    cloud: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if (places := self.mesh.data * self.mesh.chains) != self.hosts * self.devices:
            raise ValueError(f"the mesh has {places} places for {self.hosts * self.devices} devices")
        return self

    @classmethod
    def load(cls, path: str | Path) -> Self:
        try:
            return cls.model_validate(yaml.safe_load(Path(path).expanduser().read_text(encoding="utf-8-sig")))
        except ValidationError as error:
            faults = (": ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
            raise InputError(f"{path} does not describe a cluster. {'; '.join(faults)}.") from None
        except (OSError, ValueError, yaml.YAMLError) as error:
            raise InputError(f"Cannot read the cluster {path}: {getattr(error, 'strerror', None) or error}.") from error
