FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"
RUN useradd --uid 10001 --home-dir /data --no-create-home rummy-bot \
    && install -d -o rummy-bot -g rummy-bot -m 700 /data

USER rummy-bot
WORKDIR /data
# The database is /data/rummy-bot/rummy.db, unless RUMMY_DATABASE_URL says otherwise.
ENV XDG_DATA_HOME=/data
VOLUME /data

ENTRYPOINT ["rummy-bot"]
