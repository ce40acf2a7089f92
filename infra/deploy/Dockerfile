# From the project's root: docker build --file infra/deploy/Dockerfile --tag chasse-aux-mots .

# The full image has a C compiler. The build gets Node from PyPI. Neither reaches the final image.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/chasse/venv \
    && /opt/chasse/venv/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends openssh-client restic \
    && rm -r /var/lib/apt/lists
RUN useradd --no-log-init --uid 10001 --home-dir /var/lib/chasse --create-home chasse
COPY --from=build /opt/chasse/venv /opt/chasse/venv
ENV PATH=/opt/chasse/venv/bin:$PATH \
    CHASSE_HOST=0.0.0.0 \
    CHASSE_PORT=8000 \
    CHASSE_DATA_DIR=/var/lib/chasse
VOLUME /var/lib/chasse
USER 10001
WORKDIR /var/lib/chasse
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s CMD ["python", "-I", "-c", \
    "import http.client, os, sys; \
web = http.client.HTTPConnection('127.0.0.1', int(os.environ['CHASSE_PORT'])); \
web.request('GET', '/readyz'); \
sys.exit(web.getresponse().status != 200)"]
CMD ["chasse", "serve"]
