"""What a test does: run the bot, and act as its users."""

import asyncio
import copy
import tempfile
import time
from pathlib import Path

from aiohttp import web

from tests.loopback.gateway import Gateway
from tests.loopback.process import HURRIED, BotExited, customise, end, launch
from tests.loopback.rest import Rest
from tests.loopback.world import APP, BOT, CHANNELS, GUILD, LOADING, MESSAGE_CONTENT, MIB, TOKEN, World, now
from tests.sampling import WHOLE

COMMAND = 2
BUTTON = 3
AUTOCOMPLETE = 4
MODAL_SUBMIT = 5
ATTACHMENT = 11


class FakeDiscord:
    def __init__(self, env=None, shards=1, message_content=True, deny=(), sabotage="", hurried=True, cold=WHOLE):
        """`shards` is the count that Discord recommends, and `deny` the permissions that the bot lacks.

        A `cold` bot is a new interpreter, as a host starts it. Any other is forked, and solves roughly.
        """
        self.cold = cold
        self.world = World(deny)
        self.gateway = Gateway(self.world, message_content)
        self.rest = Rest(self.world, self.gateway, shards)
        self.env = env or {}
        self.sabotage = (HURRIED if hurried else "") + sabotage
        self.processes = []
        self.seconds_passed = 0

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * MIB)
        app.router.add_get("/ws", self.gateway.handle)
        app.router.add_get("/cdn/{id}", self.rest.download)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._folder = tempfile.TemporaryDirectory()
        self.gateway.url = f"ws://127.0.0.1:{self.port}/ws"
        self.folder = Path(self._folder.name)
        customise(self.folder, self.port, self.sabotage)
        self.pass_time(0)
        return self

    async def __aexit__(self, *exception):
        await self.stop()
        await self._runner.cleanup()
        self._folder.cleanup()

    async def launch(self, **env):
        database = {"RAILBIRD_DATABASE_URL": f"sqlite:///{self.folder / 'railbird.sqlite3'}"}
        env = {"DISCORD_TOKEN": TOKEN, "RAILBIRD_SOLVE_FOLDER": str(self.folder)} | database | self.env | env
        self.processes.append(await launch("serve", self.folder, env, self.folder / "bot.log", self.cold))
        return self.processes[-1]

    async def start(self):
        await self.launch()
        await self.connected()

    async def connected(self):
        await self.require(lambda: len(self.gateway.sockets) == self.gateway.shard_count, 90, "connect")

    async def stop(self, kill=False):
        processes = self.processes
        self.processes = []
        await asyncio.gather(*(end(process, kill) for process in processes))
        self.gateway.sockets = {}

    async def restart(self, kill=False):
        """Messages and synced commands stay, as they do on Discord."""
        await self.stop(kill)
        await self.start()

    @property
    def log(self):
        return (self.folder / "bot.log").read_text(errors="replace")

    def pass_time(self, seconds):
        """On a hurried bot's clock."""
        self.seconds_passed += seconds
        (self.folder / "next").write_text(str(self.seconds_passed))
        (self.folder / "next").replace(self.folder / "seconds_passed")

    async def deny(self, *permissions):
        """In place of those that the bot lacked until now."""
        self.world.deny = set(permissions)
        await self.gateway.dispatch("GUILD_ROLE_UPDATE", {"guild_id": GUILD, "role": self.world.guild()["roles"][0]})

    def fail_sends(self, status, times=1):
        """Answer the next sends, edits or interaction responses with 403, 429, 500 and so on."""
        self.rest.faults += [(status, {403: 50013}.get(status, 0), "Injected failure", 0.2)] * times

    async def until(self, condition, seconds):
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:
            if ended := next((process for process in self.processes if process.returncode is not None), None):
                raise BotExited(f"exit status {ended.returncode}\n{self.log}")
            await asyncio.sleep(0.01)
        return condition()

    async def require(self, condition, seconds, what):
        if not (found := await self.until(condition, seconds)):
            raise TimeoutError(f"the bot did not {what} within {seconds} s\n{self.log}")
        return found

    def upload(self, name, data, content_type="text/plain"):
        self.rest.uploads[id := self.world.snowflake()] = data
        url = f"http://127.0.0.1:{self.port}/cdn/{id}"
        return {
            "id": id,
            "filename": name,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "content_type": content_type,
        }

    async def post(self, text, *, user="alice", channel="general", files=(), **fields):
        """Send a message, and wait for nothing."""
        message = self.world.message(self.world.channel(channel, user)["id"], self.world.user(user))
        message.update(content=text, mentions=[BOT] if f"<@{APP}>" in text else [], attachments=list(files), **fields)
        if channel != "dm":
            message.update(guild_id=GUILD, member=self.world.member(self.world.user(user)))
            if not (self.gateway.intents & MESSAGE_CONTENT or message["mentions"]):
                message.update(content="", attachments=[])
        self.world.messages[message["id"]] = message
        await self.gateway.dispatch("MESSAGE_CREATE", message)
        return message

    async def say(self, text, *, seconds=60, **where):
        """The bot's replies: none if it stays silent that long."""
        start = len(self.rest.posted)
        message = await self.post(text, **where)

        def replies():
            here = (reply for reply in self.rest.posted[start:] if reply["channel_id"] == message["channel_id"])
            return [reply for reply in here if reply.answers in ("", message["id"])]

        return copy.deepcopy(await self.until(replies, seconds))

    async def edit(self, message, text):
        message.update(content=text, edited_timestamp=now())
        await self.gateway.dispatch("MESSAGE_UPDATE", message)

    def current(self, message):
        return self.world.messages[message["id"]]

    def delete(self, message):
        del self.world.messages[message["id"]]

    async def slash(self, name, /, *, user="alice", channel="general", user_install=False, **options):
        return await self._outcome(
            await self.interact(COMMAND, self.command(name, options), user, channel, None, user_install)
        )

    async def autocomplete(self, name, option, text, /, *, user="alice"):
        state = await self.interact(AUTOCOMPLETE, self.command(name, {option: text}, option), user, "general")
        await self.require(lambda: state["ack"], 3, "offer choices")
        return [choice["value"] for choice in state["choices"]]

    async def click(self, message, label, *, user="alice"):
        """The button whose label starts so, as `message` shows it: an old copy plays a client that lags behind."""
        button = next(id for text, id in message.buttons.items() if text.startswith(label))
        channel = next((name for name, id in CHANNELS.items() if id == message["channel_id"]), "dm")
        return await self._outcome(
            await self.interact(BUTTON, {"custom_id": button, "component_type": 2}, user, channel, message)
        )

    async def pick(self, message, value, *, user="alice"):
        """From the menu that offers it."""
        items = (item for row in message["components"] for item in row["components"])
        [menu] = [item for item in items if value in [option["value"] for option in item.get("options", ())]]
        chosen = {"custom_id": menu["custom_id"], "component_type": 3, "values": [value]}
        return await self._outcome(await self.interact(BUTTON, chosen, user, "general", message))

    async def open_box(self, name):
        """The modal that a slash command with no options opens."""
        state = await self.interact(COMMAND, self.command(name, {}), "alice", "general")
        await self.require(lambda: state["ack"], 3, "open a modal")
        return state["modal"]

    async def submit(self, modal, text="", files=()):
        answers = {4: {"value": text}, 19: {"values": [file["id"] for file in files]}}
        fields = [row["component"] for row in modal["components"]]
        rows = [{"type": one["type"], "custom_id": one["custom_id"], **answers[one["type"]]} for one in fields]
        data = {"custom_id": modal["custom_id"], "components": [{"type": 18, "component": row} for row in rows]}
        data["resolved"] = {"attachments": {file["id"]: file for file in files}}
        return await self._outcome(await self.interact(MODAL_SUBMIT, data, "alice", "general"))

    async def from_menu(self, entry, message):
        [spec] = [command for command in self.rest.commands if command["name"] == entry]
        data = {"id": spec["id"], "name": entry, "type": 3, "target_id": message["id"]}
        data["resolved"] = {"messages": {message["id"]: message}}
        return await self._outcome(await self.interact(COMMAND, data, "alice", "general"))

    def command(self, name, values, focused=None):
        [spec] = [command for command in self.rest.commands if command["name"] == name]
        declared = {option["name"]: option for option in spec["options"]}
        missing = {name for name, option in declared.items() if option["required"] and not focused} - set(values)
        if wrong := missing | (set(values) - set(declared)):
            raise ValueError(f"/{name}: missing or unknown options {sorted(wrong)}")
        files = {name: value for name, value in values.items() if declared[name]["type"] == ATTACHMENT}
        options = [
            {"name": name, "type": declared[name]["type"], "value": value, "focused": name == focused}
            for name, value in (values | {name: file["id"] for name, file in files.items()}).items()
        ]
        resolved = {"attachments": {file["id"]: file for file in files.values()}}
        return {"id": spec["id"], "name": name, "type": 1, "options": options, "resolved": resolved}

    async def interact(self, kind, data, user, channel, message=None, user_install=False):
        """Start an interaction, and wait for nothing."""
        id = self.world.snowflake()
        where = self.world.channel(channel, user)
        person = self.world.user(user)
        event = {"id": id, "application_id": APP, "type": kind, "data": data, "token": f"t{id}", "version": 1}
        event |= {"channel": where, "channel_id": where["id"], "attachment_size_limit": 10 * MIB}
        event |= {
            "app_permissions": str(self.world.bits(self.world.deny)),
            "context": (channel == "dm") << user_install,
        }
        owners = {"1": person["id"]} if user_install else {"0": "0" if channel == "dm" else GUILD}
        event |= {"authorizing_integration_owners": owners} | ({"message": message} if message else {})
        event |= {"user": person} if channel == "dm" else {"guild_id": GUILD, "member": self.world.member(person)}
        state = {"id": id, "at": time.monotonic(), "ack": None, "channel_id": where["id"], "touched": {}}
        state["original"] = message and self.current(message)
        self.rest.interactions[event["token"]] = state
        await self.gateway.dispatch("INTERACTION_CREATE", event)
        return state

    async def _outcome(self, state):
        """The messages that an interaction made or changed. Like Discord, the REST side refuses a late response."""
        await self.require(lambda: state["ack"], 4, "acknowledge the interaction")
        touched = state["touched"].values()
        await self.require(
            lambda: touched and not any(message["flags"] & LOADING for message in touched), 60, "follow up"
        )
        return copy.deepcopy(list(touched))
