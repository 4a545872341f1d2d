import { CfnOutput, Names } from 'aws-cdk-lib';
import type { Alarm } from 'aws-cdk-lib/aws-cloudwatch';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { type IRuleTarget, Rule } from 'aws-cdk-lib/aws-events';
import { Bucket, type IBucket } from 'aws-cdk-lib/aws-s3';
import type { IStateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { createAlarms, emailAlarms } from './alarms.ts';
import { createFunctions } from './functions.ts';
import { addRoutes, createHttpApi, originOf } from './http-api.ts';
import { createMachines } from './machines.ts';
import { grantNeeds } from './permissions.ts';
import { type FacetrateProps, settingsOf } from './props.ts';
import { createBucket, createTable } from './storage.ts';
import { closeStoppedExecutions, createDeadLetterQueue, triggerOnFiles } from './triggers.ts';

/** All of facetrate: a bucket that trains on what is put in it, and an API that rates. A stack can hold several. */
export class Facetrate extends Construct {
  /** The address of the API and the console, with no slash at the end. */
  readonly url: string;
  /** Files under `uploads/DATASET/` train a model, and files under `batches/DATASET/` are rated. */
  readonly bucket: IBucket;
  readonly table: ITable;
  /** An execution with the input `{"dataset": NAME}` retrains. */
  readonly trainingMachine: IStateMachine;
  /** Add your own actions to these. */
  readonly alarms: Alarm[];

  constructor(scope: Construct, id: string, props: FacetrateProps = {}) {
    super(scope, id);
    const settings = settingsOf(props);
    const api = createHttpApi(this);
    const url = originOf(api);
    const bucket = createBucket(this, url);
    const table = createTable(this);

    const functions = createFunctions(this, settings, {
      BUCKET_NAME: bucket.bucketName,
      TABLE_NAME: table.tableName,
      POWERTOOLS_SERVICE_NAME: Names.uniqueId(this),
    });
    const machines = createMachines(this, functions, settings);
    for (const starter of [functions.trigger, functions.api]) {
      starter.addEnvironment('TRAINING_MACHINE_ARN', machines.training.stateMachineArn);
      starter.addEnvironment('BATCH_MACHINE_ARN', machines.batch.stateMachineArn);
    }
    functions.control.addEnvironment('BATCH_MACHINE_ARN', machines.batch.stateMachineArn);
    functions.api.addEnvironment('BUCKET_ORIGIN', `https://${bucket.bucketRegionalDomainName}`);
    for (const caller of [functions.train, functions.batch, functions.rate])
      if (functions.encoder) caller.addEnvironment('ENCODER_FUNCTION', functions.encoder.functionName);
    grantNeeds(functions, { bucket, table, machines });

    addRoutes(api, functions, settings.requestsPerSecond);
    const deadLetters = createDeadLetterQueue(this);
    triggerOnFiles(this, bucket, functions.trigger, deadLetters);
    closeStoppedExecutions(this, Object.values(machines), functions.control, deadLetters);
    this.alarms = createAlarms(this, { machines, deadLetters, api });
    if (settings.alarmEmail) emailAlarms(this, this.alarms, settings.alarmEmail);

    this.url = url;
    // A notification added to a reference joins ours. One added to the bucket itself would replace them.
    this.bucket = Bucket.fromBucketName(this, 'BucketReference', bucket.bucketName);
    this.table = table;
    this.trainingMachine = machines.training;
    const outputs = {
      ApiUrl: url,
      BucketName: bucket.bucketName,
      TableName: table.tableName,
      TrainingMachineArn: machines.training.stateMachineArn,
      BatchMachineArn: machines.batch.stateMachineArn,
    };
    for (const [name, value] of Object.entries(outputs)) new CfnOutput(this, name, { value });
  }

  /** Sends the `Run Ended` event of each of this construct's training runs to `target`. */
  onRunEnded(id: string, target: IRuleTarget): Rule {
    return this.#onEvent(id, 'Run Ended', target);
  }

  /** Sends `target` a `Changes Found` event for each facet in which a batch brings new changes. */
  onChangesFound(id: string, target: IRuleTarget): Rule {
    return this.#onEvent(id, 'Changes Found', target);
  }

  #onEvent(id: string, detailType: string, target: IRuleTarget): Rule {
    return new Rule(this, id, {
      eventPattern: { source: ['facetrate'], detailType: [detailType], detail: { bucket: [this.bucket.bucketName] } },
      targets: [target],
    });
  }
}
