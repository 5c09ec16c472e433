"""Encrypting a push for one browser (RFC 8291), and signing it as this server's (RFC 8292)."""

import time

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02, b64urlencode
from yarl import URL

from hedgerun.storage.database.push import Subscription

_SIGNATURE_SECONDS = 12 * 3_600  # a push service takes at most 24 hours


def new_key() -> bytes:
    (vapid := Vapid02()).generate_keys()
    return bytes(vapid.private_pem())


def is_a_public_key(p256dh: bytes) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), p256dh)
    except ValueError:
        return False
    return True


class Sealer:
    def __init__(self, key: bytes, contact: str) -> None:
        self._vapid, self._contact = Vapid02.from_pem(key), contact
        self._vapid.conf["no-strict"] = True  # or it would refuse a contact with a path or a port
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = str(b64urlencode(point))

    def seal(self, text: bytes, to: Subscription) -> tuple[bytes, dict[str, str]]:
        """The body and the headers."""
        one_time_key = ec.generate_private_key(ec.SECP256R1())
        body = http_ece.encrypt(text, private_key=one_time_key, dh=to.p256dh, auth_secret=to.auth)
        audience, expires = str(URL(to.endpoint).origin()), int(time.time()) + _SIGNATURE_SECONDS
        signature = self._vapid.sign({"aud": audience, "exp": expires, "sub": self._contact})
        return body, {"Content-Encoding": "aes128gcm", **signature}
