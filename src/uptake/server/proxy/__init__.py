"""`uptake serve --upstream`: the sockets around `guard.proxy`.

The guard has a process of its own (`guardian`), which is sent a copy of each frame. In one process, every frame would
wait on the interpreter's lock for the models, and a guard that hung would silence the call.
"""
