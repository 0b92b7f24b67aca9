"""Browser contexts that outlive a test, so that Python starts from its snapshot at half the cost.

A test marked `warm` is a learner who has been here before, but who has no progress. The mark does
not suit a test that watches or breaks downloads, sets the clock, or changes a site.
"""

from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

from server import PagesServer

PAGE_OPTIONS = {"viewport", "color_scheme", "reduced_motion"}


class WarmContexts(ExitStack):
    def __init__(self, new_context):
        super().__init__()
        self.new_context = new_context
        self.free = []
        self.servers = {}

    def serve(self, site):
        """A browser caches by origin, so a site keeps its port. It has no `faults` or `log`."""
        if site not in self.servers:
            self.servers[site] = self.enter_context(PagesServer(site))
        return SimpleNamespace(url=self.servers[site].url)

    @property
    def origins(self):
        return {"file://", *(origin_of(server.url) for server in self.servers.values())}

    def new_page(self, viewport=None, **media):
        context = self.free.pop() if self.free else self.new_context()
        page = context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        if media:
            page.emulate_media(**media)
        session = context.new_cdp_session(page)
        for origin in self.origins:
            stores = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
            session.send("Storage.clearDataForOrigin", stores)
        session.detach()
        return page

    def release(self, context):
        for page in context.pages:
            page.close()
        context.clear_permissions()
        context.set_offline(False)
        self.free.append(context)


def origin_of(url):
    return "{0.scheme}://{0.netloc}".format(urlsplit(url))
