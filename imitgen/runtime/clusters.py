"""A cluster's file, as in tpu_configs/: what the job runs on."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from imitgen.errors import InputError

Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._:-]*$", max_length=100)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Axes(_Strict):
    data: int = Field(ge=1)
    chains: int = Field(1, ge=1)


class Cloud(_Strict):
    """What a launcher rents. A job on machines that are already there does not read it."""

    accelerator: Word
    runtime: Word | None = None
    zone: Word | None = None
    project: Word | None = None
    spot: bool = True
    create_flags: list[Annotated[str, Field(pattern=r"^--[a-z][a-z-]*(=.*)?$")]] = []


class Cluster(_Strict):
    """`devices` are those of one host. The hosts of a `cpu` cluster are processes on this machine."""

    format: Literal[1]
    platform: Annotated[Literal["cpu", "gpu", "tpu"], BeforeValidator(lambda name: str(name).lower())]
    hosts: int = Field(1, ge=1, le=4096)
    devices: int = Field(1, ge=1, le=64)
    mesh: Axes
    checkpoint_seconds: float = Field(60, ge=0)
    cloud: Cloud | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if (places := self.mesh.data * self.mesh.chains) != self.hosts * self.devices:
            raise ValueError(f"the mesh has {places} places for {self.hosts * self.devices} devices")
        return self

    @model_validator(mode="after")
    def _is_what_is_rented(self) -> Self:
        """JAX would find the difference too, but only once the machines are paid for."""
        if self.cloud is None:
            return self
        if self.platform == "cpu":
            raise ValueError("a cpu cluster runs on this machine, and takes no cloud")
        if self.platform == "gpu" and (self.cloud.runtime or self.cloud.create_flags):
            raise ValueError("cloud.runtime and cloud.create_flags are for TPUs")
        if self.platform == "tpu":
            if not (self.cloud.runtime and self.cloud.zone):
                raise ValueError("a TPU needs cloud.runtime and cloud.zone")
            if (shape := _slice_shape(self.cloud.accelerator)) not in (None, (self.hosts, self.devices)):
                raise ValueError("a {} has hosts: {} and devices: {}".format(self.cloud.accelerator, *shape or ()))
        return self

    @classmethod
    def load(cls, path: str | Path) -> Self:
        try:
            return cls.model_validate(yaml.safe_load(Path(path).expanduser().read_text(encoding="utf-8-sig")))
        except ValidationError as error:
            faults = (": ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
            raise InputError(f"{path} does not describe a cluster. {'; '.join(faults)}.") from None
        except (OSError, ValueError, yaml.YAMLError) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError(f"Cannot read the cluster {path}: {reason}.") from error


def _slice_shape(accelerator: str) -> tuple[int, int] | None:
    """A slice's hosts, and JAX's devices on each. None for a generation that is not known here."""
    if accelerator.startswith(("v5e-", "tpu-")):
        proper = accelerator.removeprefix("tpu-").replace("v5e-", "v5litepod-")
        raise ValueError(f"Google's name for {accelerator} is {proper}")
    if not (found := re.fullmatch(r"(v4|v5p|v5litepod|v6e)-([0-9]+)", accelerator)):
        return None
    if found[1] in ("v4", "v5p"):  # These count cores, and a chip's two are one device.
        return int(found[2]) // 8, 4
    return (1, int(found[2])) if int(found[2]) <= 8 else (int(found[2]) // 4, 4)
