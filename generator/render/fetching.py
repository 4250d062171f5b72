"""What a page may fetch: its embedded pictures, and files in the GM's templates. Only workers import this."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import URLFetcher


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, folder: Path | None) -> None:
        super().__init__(allowed_protocols=["data", "file"])
        self.folder = folder and folder.resolve()
        self.base_url = f"{self.folder.as_uri()}/" if self.folder else None

    def fetch(self, url: str, headers: Any = None) -> Any:
        if not (url.startswith("data:") or self._is_in_folder(url)):
            raise ValueError("only files in the --templates folder can be used")
        return super().fetch(url, headers)

    def _is_in_folder(self, url: str) -> bool:
        scheme, host, path, *_ = urlsplit(url)
        local = scheme == "file" and not host
        return bool(local and self.folder and Path(url2pathname(path)).resolve().is_relative_to(self.folder))
