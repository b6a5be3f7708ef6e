"""The messages of each protocol, and a `client` that reaches a server. Nothing here touches an agent."""
