"""A DNS server that does what Docker's does: a service's name gives its running replicas."""

from dnslib import QTYPE, RR, A
from dnslib.server import DNSLogger, DNSServer

from tests.support.processes import free_port


class Names:
    def __init__(self, addresses_of):
        self._addresses_of = addresses_of
        port = free_port()
        self.address = f"127.0.0.1:{port}"
        self._server = DNSServer(self, "127.0.0.1", port, logger=DNSLogger(logf=lambda _: None))

    def __enter__(self):
        self._server.start_thread()
        return self

    def __exit__(self, *_):
        self._server.stop()
        self._server.server.server_close()

    def resolve(self, request, _handler):
        reply, question = request.reply(), request.q
        if question.qtype == QTYPE.A:
            for address in self._addresses_of(str(question.qname).rstrip(".")):
                reply.add_answer(RR(question.qname, rdata=A(address)))
        return reply
