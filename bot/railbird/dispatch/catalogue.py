"""The bot's commands."""

from railbird import commands
from railbird.framework.catalogue import Catalogue

CATALOGUE = Catalogue(commands)
