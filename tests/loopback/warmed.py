"""Imported once by the process that bots are forked from: all of Railbird, with its kernels loaded."""

import gc

import alembic.command  # noqa: F401
import pytest
import sqlalchemy.dialects.postgresql.psycopg  # noqa: F401

import railbird.discord_app.serve
import railbird.runtime.remote_worker  # noqa: F401
from railbird.runtime import warming
from tests.rough import forget_solves, roughen

warming.warm_up()
warming.warm_up = list  # so that a fork does not do it again
forget_solves()
roughen(pytest.MonkeyPatch())
gc.freeze()
