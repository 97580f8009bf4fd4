import { parentPort, workerData } from "node:worker_threads";
import { playShare, type Job } from "./share.ts";

parentPort?.postMessage(playShare(workerData as Job));
