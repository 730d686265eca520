FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" && rm -r /src \
    && useradd --system fudgebot && install -d -o fudgebot /data
USER fudgebot
WORKDIR /data
VOLUME /data
ENTRYPOINT ["fudgebot"]
CMD ["run"]
