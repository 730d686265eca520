"""How a PostgreSQL connection is encrypted, and whose certificates it trusts."""

import os
import ssl
from dataclasses import dataclass, field

from models.storage.errors import Trouble

SYSTEM = "system"
_USUAL_ROOTS = "~/.postgresql/root.crt"


@dataclass(frozen=True)
class Tls:
    mode: str | None = None  # an sslmode; None leaves it to PGSSLMODE
    roots: str | None = None  # a file, or SYSTEM
    certificate: str | None = None
    key: str | None = None
    key_password: str | None = field(default=None, repr=False)
    instead_of_binding: bool = False  # the URL requires channel binding, which asyncpg lacks

    @property
    def remark(self) -> str | None:
        """What the host should know of, as it is not what the URL says."""
        if not self.instead_of_binding:
            return None
        roots = "the system's roots" if self.roots == SYSTEM else "sslrootcert"
        return (
            "The PostgreSQL driver has no channel binding, so for channel_binding=require "
            f"the server's certificate and name are verified against {roots} instead."
        )

    def for_asyncpg(self) -> ssl.SSLContext | str | None:
        """The mode alone where that is enough, so that asyncpg finds libpq's usual files by itself."""
        roots = self.roots or _usual_roots()
        if not roots and self.mode == "verify-ca":
            raise Trouble("In DATABASE_URL, sslmode=verify-ca needs sslrootcert: your provider's CA file.")
        if not roots and self.mode == "verify-full":
            return self._context(SYSTEM)
        return self._context(roots) if self.roots or self.certificate else self.mode

    def _context(self, roots: str | None) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.set_alpn_protocols(["postgresql"])
        context.check_hostname = self.mode == "verify-full"
        try:
            if roots == SYSTEM:
                context.load_default_certs()
            elif roots:
                context.load_verify_locations(roots)
            else:
                context.verify_mode = ssl.CERT_NONE
        except OSError:
            raise Trouble(
                "DATABASE_URL's sslrootcert can't be read. It must be a file of PEM certificates, or system."
            ) from None
        if self.certificate:
            try:
                # Given no password at all, OpenSSL would wait for one at the terminal.
                context.load_cert_chain(self.certificate, self.key, lambda: self.key_password or "")
            except OSError:
                raise Trouble(
                    "DATABASE_URL's sslcert and sslkey can't be read. They must be PEM files that match, "
                    "and an encrypted key needs sslpassword."
                ) from None
        return context


def _usual_roots() -> str | None:
    usual = os.path.expanduser(_USUAL_ROOTS)  # noqa: PTH111  (Path raises for a user with no home)
    return os.environ.get("PGSSLROOTCERT") or (usual if os.access(usual, os.R_OK) else None)
