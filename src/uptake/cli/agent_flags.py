"""The flags that choose the agent, declared once for every command that takes them."""

import inspect
from collections.abc import Callable
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

from uptake.cli import options

if TYPE_CHECKING:
    from uptake.offline.agent_file import AgentChoice

Command = Callable[..., None]


def _choice(
    agent: options.AgentFile = None,
    tools: options.ToolsFile = None,
    mcp: options.Mcp = None,
    knowledge: options.Knowledge = None,
    search: options.Search = None,
    journal: options.Journal = None,
    today: options.Today = None,
    llm: options.Llm = None,
    llm_model: options.LlmModel = None,
    model: options.Models = None,
    role: options.Role = None,
    voice: options.Voice = None,
    voice_url: options.VoiceUrl = None,
    voice_model: options.VoiceModel = None,
    gate: options.Gate = None,
    owner: options.Owner = None,
    scene: options.Scene = None,
    scene_model: options.SceneModel = None,
    avatar: options.Avatar = False,
    language: options.Language = None,
    recogniser_url: options.RecogniserUrl = None,
    recogniser_model: options.RecogniserModel = None,
    device: options.Device = None,
    threads: options.Threads = None,
    policy: options.Policy = None,
) -> "AgentChoice":
    sources: dict[str, Any] = {"mcp": mcp, "knowledge": knowledge, "search": search, "journal": journal}
    sources |= {"gate": gate, "owner": owner, "role": role, "scene": scene, "scene_model": scene_model}
    sources |= {"voice": voice, "voice_url": voice_url, "voice_model": voice_model, "avatar": avatar}
    sources |= {"recogniser_url": recogniser_url, "recogniser_model": recogniser_model}
    sources |= {"device": device, "threads": threads, "policy": policy}
    return options.choose_agent(agent, tools, today, llm, llm_model, model, language=language, **sources)


def with_agent_flags(command: Command) -> Command:
    """The command's parameter `choice` becomes those flags.

    One called `choose` is given a function instead, since making the choice imports the model runtimes.
    """
    flags = inspect.signature(_choice).parameters
    parameters = inspect.signature(command).parameters
    own = [each for each in parameters.values() if each.name not in ("choice", "choose")]

    @wraps(command)
    def flagged(**given: Any) -> None:
        choose = partial(_choice, **{name: given.pop(name) for name in flags})
        command(**given, **({"choose": choose} if "choose" in parameters else {"choice": choose()}))

    signature = inspect.Signature([*own, *flags.values()])
    vars(flagged)["__signature__"] = signature
    flagged.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
    return flagged
