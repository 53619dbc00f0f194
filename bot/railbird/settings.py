"""Settings, from the environment and from `.env` in the working directory."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, Self

from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator, model_validator

from railbird.refusal import Unavailable
from railbird_core.errors import PokerError
from railbird_grammar.cleaning import clean, decode_text

ENV_FILE = Path(".env")
WHERE_TOKEN_IS = (
    "Open https://discord.com/developers/applications, pick your application, press Reset Token on its Bot page, "
    "and put DISCORD_TOKEN=the-token in .env or the environment."
)
NO_TOKEN = f"DISCORD_TOKEN is not set. {WHERE_TOKEN_IS}"
PREFIX = r"[A-Za-z]{0,4}[!?.,;+=%&^~$-]{1,2}"
PREFIX_RULE = "one or two of ! ? . , ; + = % & ^ ~ $ -, after up to four letters"


class Settings(BaseModel):
    # An error must never echo its input, which may be the token.
    model_config = ConfigDict(
        frozen=True, hide_input_in_errors=True, alias_generator=lambda name: f"RAILBIRD_{name.upper()}"
    )

    token: SecretStr = Field(SecretStr(""), alias="DISCORD_TOKEN")
    prefix: str = "!"
    database_url: SecretStr = SecretStr("")
    shard_count: int | None = Field(None, ge=1)
    shard_ids: tuple[int, ...] = ()
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("token", mode="before")
    @classmethod
    def _as_pasted(cls, token: str) -> str:
        bare = clean(token).strip(" '").removeprefix("Bot ")
        if not re.fullmatch(r"[!-~]+", bare):
            raise ValueError("has a space or an odd character in it. Copy it again from the Developer Portal")
        return bare

    @field_validator("prefix")
    @classmethod
    def _usable_prefix(cls, prefix: str) -> str:
        if not re.fullmatch(PREFIX, prefix):
            raise ValueError(f"must be {PREFIX_RULE}")
        return prefix

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: str) -> list[str]:
        return ids.strip("[]").replace(",", " ").split()

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("RAILBIRD_SHARD_IDS needs RAILBIRD_SHARD_COUNT, and each id must be below that count")
        return self


def _in_file() -> dict[str, str | None]:
    try:
        return dotenv_values(stream=io.StringIO(decode_text(ENV_FILE.read_bytes())), interpolate=False)
    except (FileNotFoundError, IsADirectoryError):  # some people call their virtual environment .env
        return {}
    except OSError as error:
        raise Unavailable(f"Can't read {ENV_FILE}: {error.strerror}") from None
    except PokerError:
        raise Unavailable(f"{ENV_FILE} is not plain text. Save it as UTF-8") from None


def _given() -> dict[str, str]:
    pairs = (*_in_file().items(), *os.environ.items())
    return {name.strip().upper(): value.strip() for name, value in pairs if value and value.strip()}


def load() -> Settings:
    try:
        return Settings.model_validate(_given())
    except ValidationError as error:
        faults = (
            " ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        raise Unavailable("; ".join(faults)) from None


def misspelt() -> list[str]:
    """A warning for each name that looks meant for us and is not a setting."""
    known = [str(field.alias) for field in Settings.model_fields.values()]
    warnings = []
    for name in _given().keys() - known:
        close = get_close_matches(name, known, 1, 0.8) or ["DISCORD_TOKEN"] * (name == "RAILBIRD_TOKEN")
        if re.fullmatch(r"[A-Z_]{1,40}", name) and (close or name.startswith("RAILBIRD_")):
            warnings.append(f"{name} is not a setting." + "".join(f" Did you mean {meant}?" for meant in close))
    return sorted(warnings)


def has_token() -> bool:
    """True for an unreadable `.env` too, so that `serve` gets to say what is wrong with it."""
    try:
        return "DISCORD_TOKEN" in _given()
    except Unavailable:
        return True
