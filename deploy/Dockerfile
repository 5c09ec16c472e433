# The one image of all the services. Build it from the repository's root.

FROM python:3.11.14-trixie AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/hedgerun \
    && /opt/hedgerun/bin/pip install --no-cache-dir -r requirements/run.txt
COPY . .
# An install goes on without the compiled engine if it has to. An image must not.
RUN /opt/hedgerun/bin/pip install --no-cache-dir --no-deps . \
    && /opt/hedgerun/bin/python -c "from hedgerun.bots.engine.levels import COMPILED; assert COMPILED" \
    && /opt/hedgerun/bin/pip uninstall --yes pip setuptools

FROM python:3.11.14-slim-trixie
COPY --from=build /opt/hedgerun /opt/hedgerun
ENV PATH=/opt/hedgerun/bin:$PATH HEDGERUN_DATA_DIR=/data
RUN useradd --uid 10001 --no-create-home hedgerun \
    && install -d -m 700 -o hedgerun /data
# Only the default command uses it. Compose's services keep nothing.
VOLUME /data
USER 10001
EXPOSE 8080
CMD ["hedgerun", "serve", "--host", "0.0.0.0"]
