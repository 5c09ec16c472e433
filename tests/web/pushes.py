"""What stands in for a push service, so that neither the browser nor the server calls one."""

import json

from hedgerun.protocol.push import PushSubscription

SUBSCRIPTION = {
    "endpoint": "https://push.invalid/browser",
    "keys": {"p256dh": "B" * 87, "auth": "A" * 22},
}
# In place of the browser's push service and of its question, neither of which a test can have.
PUSH_SERVICE = f"""{{
    Object.defineProperty(Notification, "permission", {{
        get: () => localStorage.answer ?? "default",
    }});
    Notification.requestPermission = async () => localStorage.answer = "granted";
    const subscription = () => localStorage.serverKey && {{
        options: {{applicationServerKey: Uint8Array.from(localStorage.serverKey.split(","))}},
        toJSON: () => ({json.dumps(SUBSCRIPTION)}),
        unsubscribe: async () => delete localStorage.serverKey,
    }};
    PushManager.prototype.getSubscription = async () => subscription() ?? null;
    PushManager.prototype.subscribe = async ({{applicationServerKey}}) => {{
        localStorage.serverKey = applicationServerKey;
        return subscription();
    }};
}}"""


WITH_PUSHES = {"script": PUSH_SERVICE, "service_workers": "allow"}


async def noting_subscriptions(person):
    """Keeps them from the server, which would otherwise push to their address."""
    sent = []

    async def note(route, request):
        if request.method == "PUT":
            PushSubscription.model_validate(request.post_data_json)
        sent.append((request.method, request.headers["authorization"].removeprefix("Bearer ")))
        await route.fulfill(status=204)

    await person.page.route("**/v1/players/me/push", note)
    return sent
