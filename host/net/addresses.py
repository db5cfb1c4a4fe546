"""Which of this machine's addresses a guest's phone can most likely reach."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

_TUNNEL = re.compile(
    r"^(tun|tap|utun|wg|zt|ppp|ipsec|ham)|vpn|tailscale|zerotier|wireguard|wintun|nordlynx|mullvad"
    r"|proton|anyconnect",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(br-|cni|flannel|lx[cd]|incus|podman|veth|virbr|vmnet|bridge|awdl|llw)|docker|vbox|virtual"
    r"|vmware|hyper-v|wsl|bluetooth",
    re.IGNORECASE,
)
# Home routers hand out the first, offices the second, and Docker takes from the third.
_PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
LOOPBACK = "127.0.0.1"
# Reserved for examples, so that only the default route leads to it.
_FAR_AWAY = ("192.0.2.1", 9)


def ranked(interfaces: Iterable[tuple[str, str]], routed: str | None = None) -> list[str]:
    """From (interface name, IPv4 address) pairs, the usable addresses, likeliest first.

    `routed` is the default route's address. It is a better guide than the list, in which Windows
    keeps unplugged adapters, unless a VPN has taken the route.
    """

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, bool, bool, bool, int]:
        name, address = interface[0], IPv4Address(interface[1])
        kind = next((i for i, net in enumerate(_PRIVATE) if address in net), len(_PRIVATE))
        tunnel, virtual = bool(_TUNNEL.search(name)), bool(_VIRTUAL.search(name))
        return (address.is_link_local, tunnel, interface[1] != routed, virtual, kind)

    usable = (pair for pair in interfaces if not IPv4Address(pair[1]).is_loopback)
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))


def _default_routes_address() -> str | None:
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)  # For UDP this only chooses a route, and sends nothing.
            return str(probe.getsockname()[0])
    except OSError:
        return None


def machine_addresses() -> list[str]:
    interfaces = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return ranked(interfaces, _default_routes_address())


def is_wildcard(listen: str) -> bool:
    return listen in ("", "0.0.0.0", "::")


def with_port(address: str, port: int) -> str:
    """`ADDR:PORT` for a link, unless the address brings a port of its own."""
    address = address.removeprefix("http://").rstrip("/")
    try:
        if ip_address(address).version == 6:
            address = f"[{address}]"
    except ValueError:
        pass
    return address if re.search(r":\d+$", address) else f"{address}:{port}"


def advertised(listen: str, advertise: str | None, port: int) -> tuple[str, ...]:
    if advertise or not is_wildcard(listen):
        return (with_port(advertise or listen, port),)
    return tuple(with_port(address, port) for address in machine_addresses() or [LOOPBACK])
